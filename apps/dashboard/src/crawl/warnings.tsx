import type { Crawl, Held } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { heldCount } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import type { Action } from '../server/use-action.ts';
import { ConfirmButton } from '../ui/controls.tsx';
import { plural } from '../ui/format.ts';
import { Notice } from '../ui/states.tsx';

/** What a crawl's counts do not show: that it failed, holds changes, or may have missed pages. */
export function Warnings({ crawl, action }: { crawl: Crawl; action: Action }): VNode {
  return (
    <>
      {crawl.error && <Notice tone="bad">The crawl failed. {crawl.error}</Notice>}
      {crawl.held && (
        <HeldChanges crawl={crawl} held={crawl.held} accept={() => action.run(() => client.accept(crawl.id))} />
      )}
      {crawl.failedSitemaps.map(({ url, reason }) => (
        <Notice key={url} tone="warn">
          The sitemap {url} failed, so pages may be missing. {reason}
        </Notice>
      ))}
    </>
  );
}

function HeldChanges({ crawl, held, accept }: { crawl: Crawl; held: Held; accept: () => void }): VNode {
  const changes = heldCount(crawl);
  return (
    <Notice tone="warn">
      {held.reason} The site may be failing, so the last good copy stays.
      {changes > 0 && (
        <div class="actions">
          <a class="button" href={linkTo(['crawls', crawl.id, 'changes'], { change: 'held' })}>
            See what is held
          </a>
          <ConfirmButton
            icon="check"
            label={`Accept ${plural(changes, 'held change')}`}
            question="Has the site really changed so?"
            consequence={`${plural(held.removed, 'page')} will count as removed and ${plural(held.changed, 'page')} as changed, for webhooks and the next run too.`}
            answer="Accept the changes"
            onConfirm={accept}
          />
        </div>
      )}
    </Notice>
  );
}
