import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { limitInWords } from '../crawls/summary.tsx';
import { count } from '../ui/format.ts';

/** The server stops counting here. */
const MAX_COUNTED = 100_000;

export const leftOutCount = ({ leftOut }: Crawl): number => Object.values(leftOut).reduce((sum, urls) => sum + urls, 0);

/** The URLs that were found and never asked for, by cause. */
export function LeftOut({ crawl }: { crawl: Crawl }): VNode {
  const { id, leftOut, options } = crawl;
  const causes: Record<string, string> = {
    scope: `Outside the "${options.scope}" scope, or filtered out`,
    depth: `Past the depth of ${count(options.depth)}`,
    limit: `Past ${limitInWords(crawl)}`,
    trap: 'In what looks like an endless run, such as a calendar',
    action: 'Would act, such as to log out or delete',
    language: 'In another language',
    auxiliary: "The site's machinery, such as edit forms and histories",
    pattern: 'Of a kind of URL that kept giving nothing new',
    plugin: 'Refused by a plug-in',
  };
  const found = Object.entries(leftOut).filter(([, urls]) => urls > 0);
  return (
    <section class="card padded">
      <h2>Links left out</h2>
      {found.length === 0 && <p class="muted">None.</p>}
      <ul class="groups">
        {found
          .sort(([, a], [, b]) => b - a)
          .map(([cause, urls]) => (
            <li key={cause}>
              <span>{causes[cause] ?? cause}</span>{' '}
              <span class="number">
                {count(urls)}
                {urls >= MAX_COUNTED && '+'}
              </span>
            </li>
          ))}
      </ul>
      <p>
        <a href={linkTo(['crawls', id, 'left-out'])}>Find out why a page is missing</a>
      </p>
    </section>
  );
}
