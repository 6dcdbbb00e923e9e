/** A page that has been in work this long is waiting for something, and lends its slot out. */
const STUCK_MS = 500;
/** However many crawls there are, each may borrow up to this many slots. */
const LEAST_SHARE = 4;
/** With lent slots, the pages in work never exceed this many times the slots. */
const CEILING = 16;

/** The slots that one job holds. */
export interface Claim {
  crawlId: string;
  pages: number;
  since: number;
}

export interface Room {
  /** Slots that any crawl may take. */
  free: number;
  /** The free slots and those of stuck pages. */
  lendable: number;
}

export function busyOf(claims: Iterable<Claim>): number {
  let pages = 0;
  for (const claim of claims) pages += claim.pages;
  return pages;
}

export const heldBy = (crawlId: string, claims: Claim[]): number =>
  busyOf(claims.filter((claim) => claim.crawlId === crawlId));

export function roomOf(slots: number, claims: Claim[], now: number): Room {
  const busy = busyOf(claims);
  const moving = busyOf(claims.filter(({ since }) => now - since < STUCK_MS));
  return { free: slots - busy, lendable: Math.min(slots - moving, slots * CEILING - busy) };
}

/**
 * How many pages a crawl may start, when `rivals` crawls ask at once. It borrows only up to an even share of the slots,
 * so hanging hosts hold up no other crawl, and a crawl that is alone never has more than the slots.
 */
export function allowanceOf(crawlId: string, slots: number, claims: Claim[], room: Room, rivals: number): number {
  const crawls = new Set(claims.map((claim) => claim.crawlId)).add(crawlId).size;
  const share = Math.max(Math.floor(slots / crawls), Math.min(LEAST_SHARE, slots));
  const held = heldBy(crawlId, claims);
  return Math.max(Math.floor(room.free / rivals), Math.min(share - held, Math.floor(room.lendable / rivals)), 0);
}
