import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Found } from '@gleaner/frontier';
import type { CrawlOptions } from '@gleaner/schema';
import type { Precedent } from '../keeping/precedent.ts';
import type { LinkSieve, Sifted } from '../links/sieve.ts';
import type { Leads } from '../page.ts';

const TURN_MS = 5;

interface Sifting {
  sieve: LinkSieve;
  options: CrawlOptions;
  precedent?: Precedent | undefined;
}

/** Decides which of a page's links go to the frontier: by the link rules, and then by the plug-ins. `from` is its depth. */
export async function sift(leads: Leads, from: number, crawl: Sifting): Promise<Sifted> {
  const sifted = await siftInTurns(crawl, leads, from);
  crawl.precedent?.apply(sifted.found);
  if (crawl.precedent?.picksParents) sifted.confirm = () => {};
  if (!crawl.sieve.asksPlugins) return sifted;
  const { found } = sifted;
  // A link on which a hook fails is let in, and fails as a page of its own.
  const allowed = await Promise.all(
    found.links.map(([, , origin, path]) => crawl.sieve.pluginsAllow(origin + path).catch(() => true)),
  );
  const refused = found.links.filter((_, index) => !allowed[index]);
  if (refused.length > 0) found.leftOut['plugin'] = refused.map(([id]) => id);
  found.links = found.links.filter((_, index) => allowed[index]);
  return sifted;
}

/** Sifts links without holding up the process: each is matched against every filter, and there may be thousands of both. */
async function siftInTurns(
  { sieve, options: { include, exclude, patterns } }: Sifting,
  leads: Leads,
  from: number,
): Promise<Sifted> {
  if ([include, exclude, patterns.include, patterns.exclude].every((list) => list.length === 0))
    return sieve.sift(leads, from);

  const { found } = sieve.sift({ ...leads, urls: [] }, from);
  const parts: Sifted[] = [];
  let turnBegan = performance.now();
  for (const url of leads.urls) {
    const sifted = sieve.sift({ ...leads, urls: [url] }, from);
    addTo(found, sifted.found);
    parts.push(sifted);
    if (performance.now() - turnBegan < TURN_MS) continue;
    await nextTurn();
    turnBegan = performance.now();
  }
  return { found, confirm: () => parts.forEach((part) => part.confirm()) };
}

function addTo(found: Found, { links, leftOut }: Found): void {
  found.links.push(...links);
  for (const cause of Object.keys(leftOut) as (keyof Found['leftOut'])[])
    (found.leftOut[cause] ??= []).push(...leftOut[cause]!);
}
