import type { Crawl, Explanation, Remedy } from '@gleaner/schema';
import type { VNode } from 'preact';
import { isLive, pageLink } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { runAgainLink } from '../start/again.ts';
import { withoutScheme } from '../ui/format.ts';
import { Badge, OutsideLink, type Tone } from '../ui/marks.tsx';
import { Awaited, Failure } from '../ui/states.tsx';
import { remedyInWords } from './survey.tsx';

const VERDICTS: Record<Explanation['verdict'], [Tone, string]> = {
  taken: ['good', 'in the crawl'],
  waiting: ['info', 'waiting'],
  left_out: ['warn', 'left out'],
  not_linked: ['plain', 'not linked'],
};

/** Why a URL is or is not in a crawl. */
export function Why({ crawl, url }: { crawl: Crawl; url: string }): VNode {
  const loaded = useLoad(() => client.why(crawl.id, url), [url, crawl.finishedAt]);
  if (loaded.error && !loaded.value) return <Failure error={loaded.error} />;
  return (
    <Awaited of={loaded}>
      {({ url, verdict, reason, path, remedy }) => (
        <div class="card padded why" role="status">
          <p>
            <Badge tone={VERDICTS[verdict][0]} word={VERDICTS[verdict][1]} /> <OutsideLink url={url} />
          </p>
          <p>{reason}</p>
          {path.length > 0 && (
            <>
              <p class="muted">{verdict === 'taken' ? 'The way to it:' : 'The way to the page that links to it:'}</p>
              <ol>
                {path.map((step) => (
                  <li>
                    <a href={pageLink(crawl.id, step)}>{withoutScheme(step)}</a>
                  </li>
                ))}
              </ol>
            </>
          )}
          {remedy && <RunAgainWith crawl={crawl} remedy={remedy} />}
        </div>
      )}
    </Awaited>
  );
}

/** A crawl that has not ended cannot be the next one's baseline. */
export function RunAgainWith({ crawl, remedy }: { crawl: Crawl; remedy: Pick<Remedy, 'request'> }): VNode {
  if (isLive(crawl)) return <p class="muted">It would take {remedyInWords(remedy)}.</p>;
  const options = remedyInWords(remedy);
  return (
    <a class="button" href={runAgainLink(crawl, remedy.request)}>
      Run again{crawl.options.from && ' on the site'}
      {options && ` with ${options}`}
    </a>
  );
}
