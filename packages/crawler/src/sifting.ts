import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Found } from '@gleaner/frontier';
import type { CrawlOptions } from '@gleaner/schema';
import type { LinkSieve, Sifted } from './link-sieve.ts';
import type { Leads } from './visit/visit.ts';

const TURN_MS = 5;

/** Sifts links without holding up the process: each is matched against every filter, and there may be thousands of both. */
export async function siftInTurns(
  { sieve, options: { include, exclude, patterns } }: { sieve: LinkSieve; options: CrawlOptions },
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
