import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { RunAgainWith } from '../steering/why.tsx';
import { Described, toneOfOutcome } from '../ui/marks.tsx';
import { adviceFor } from './advice.ts';

export function NextSteps({ crawl }: { crawl: Crawl }): VNode | null {
  const advice = adviceFor(crawl);
  const isTroubled = !crawl.outcomes.ok || crawl.error || crawl.held || crawl.failedSitemaps.length > 0;
  if (advice.length === 0 && isTroubled) return null;
  const tabLink = (tab: string, outcome?: string): string => linkTo(['crawls', crawl.id, tab], { outcome });
  return (
    <section class="card padded" aria-labelledby="next-steps">
      <h2 id="next-steps">What to do next</h2>
      <ul class="advice">
        {advice.map(({ text, outcome, request }) => (
          <li key={text}>
            <span class={`dot ${outcome ? toneOfOutcome(outcome) : 'warn'}`} />
            <p>
              <Described text={outcome ? `${text} ` : text} />
              {outcome && <a href={tabLink('pages', outcome)}>See which</a>}
            </p>
            {request && <RunAgainWith crawl={crawl} remedy={{ request }} />}
          </li>
        ))}
        {advice.length === 0 && (
          <li>
            <span class="dot good" />
            <p>
              Nothing needs attention. <a href={tabLink('pages')}>Read the pages</a> or{' '}
              <a href={tabLink('search')}>search them</a>, export them, or keep them current with a schedule.
            </p>
          </li>
        )}
      </ul>
    </section>
  );
}
