import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { outcomesOf } from '../crawls/summary.tsx';
import { count } from '../ui/format.ts';
import { Meaning, toneOfOutcome } from '../ui/marks.tsx';

/** In hundredths of the ring: a rare outcome still shows, and two of one colour stay apart. */
const SMALLEST_ARC = 1.2;
const GAP = 0.5;

export function Outcomes({ crawl }: { crawl: Crawl }): VNode {
  const outcomes = outcomesOf(crawl);
  return (
    <section class="card padded fill">
      <h2>Outcomes</h2>
      <div class="outcomes">
        <Ring crawl={crawl} />
        {outcomes.length === 0 ? (
          <p class="muted">No page is done yet.</p>
        ) : (
          <ul>
            {outcomes.map(([outcome, pages]) => (
              <li key={outcome}>
                <a href={linkTo(['crawls', crawl.id, 'pages'], { outcome })}>
                  <span class={`dot ${toneOfOutcome(outcome)}`} />
                  <strong>{outcome}</strong> <span class="number">{count(pages)}</span>{' '}
                  <span class="muted">
                    <Meaning outcome={outcome} />
                  </span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

function Ring({ crawl }: { crawl: Crawl }): VNode {
  const { done } = crawl.counts;
  const outcomes = outcomesOf(crawl);
  const gap = outcomes.length > 1 ? GAP : 0;
  const shared = 100 - outcomes.length * SMALLEST_ARC;
  // Rounded down, so that 100% means every page.
  const share = done > 0 ? `${Math.floor((100 * (crawl.outcomes.ok ?? 0)) / done)}%` : '–';
  let end = 0;
  return (
    <svg class="ring" viewBox="-50 -50 100 100" role="img" aria-label={`Pages that are ok: ${share}`}>
      {done === 0 && <circle r={43} />}
      {outcomes.map(([outcome, pages]) => {
        const arc = SMALLEST_ARC + (shared * pages) / done;
        const start = (end += arc) - arc;
        const dashes = { 'stroke-dasharray': `${arc - gap} 100`, 'stroke-dashoffset': -start };
        return <circle key={outcome} class={toneOfOutcome(outcome)} r={43} pathLength={100} {...dashes} />;
      })}
      <text y={3}>{share}</text>
      <text y={17} class="unit">
        ok
      </text>
    </svg>
  );
}
