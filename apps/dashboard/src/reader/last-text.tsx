import { hasCode } from '@gleaner/schema';
import type { VNode } from 'preact';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { DateTime } from '../ui/marks.tsx';
import { Awaited, Empty } from '../ui/states.tsx';
import { Article } from './article.tsx';
import type { Linking } from './markdown.ts';

/** What a page said before it was removed. */
export function LastText({ id, url, linkInside }: { id: string; url: string; linkInside: Linking['inside'] }): VNode {
  const loaded = useLoad(() => client.previous(id, url), [url]);
  if (hasCode(loaded.error, 'not_found')) {
    return (
      <Empty title="Its last text is no longer kept">
        <p>{loaded.error!.message}.</p>
      </Empty>
    );
  }
  return (
    <Awaited of={loaded}>
      {(page) =>
        page.markdown ? (
          <div class="stack">
            <p class="muted">
              As it was last read, on <DateTime at={page.fetchedAt!} />.
            </p>
            <Article page={page} linkInside={linkInside} />
          </div>
        ) : (
          <Empty title="The earlier run kept no text of this page" />
        )
      }
    </Awaited>
  );
}
