import { setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import { Child, delayed, links, serve, status, track } from '@gleaner/testing';

export interface SitesPlan {
  hosts: number;
  /** The least and the most that a page takes. */
  latencyMs: [number, number];
}

/** What one site saw, robots.txt included. */
export interface Sighting {
  arrivals: number[];
  maxOpen: number;
}

export interface Sites {
  origins: string[];
  /** Ends the sites. */
  sightings(): Promise<Sighting[]>;
}

let blocks = 0;

/** Sites in a process of their own, so that nothing else delays their clock, and on addresses that have no history. */
export async function startSites(plan: SitesPlan): Promise<Sites> {
  const child = new Child(process.execPath, [
    process.argv[1]!,
    '--sites',
    JSON.stringify({ ...plan, block: ++blocks }),
  ]);
  track(child, () => child.kill());
  const [origins] = await child.waitForOutput(/^.*\n/);
  return {
    origins: JSON.parse(origins) as string[],
    async sightings() {
      child.stdin.end();
      return JSON.parse((await child.succeeded()).slice(origins.length)) as Sighting[];
    },
  };
}

/** The other end of `startSites`. */
export async function playSites({
  hosts,
  latencyMs: [least, most],
  block,
}: SitesPlan & { block: number }): Promise<void> {
  try {
    setPriority(-10);
  } catch {
    // Only root may. On a quiet machine it makes no difference.
  }
  const sites = await Promise.all(
    Array.from({ length: hosts }, (_, host) =>
      serve((request, response) => delayed(links(), least + Math.random() * (most - least))(request, response), {
        address: `127.8.${block}.${host + 1}`,
      }),
    ),
  );
  for (const site of sites) site.routes['/robots.txt'] = status(404);
  console.log(JSON.stringify(sites.map(({ url }) => url)));
  await text(process.stdin);
  console.log(
    JSON.stringify(
      sites.map(({ requests, maxOpen }) => ({ arrivals: requests.map(({ arrivedAt }) => arrivedAt), maxOpen })),
    ),
  );
}

/** So many URLs, dealt out over the origins. */
export function urlsOn(origins: string[], count: number, folder = 'pages'): string[] {
  return Array.from({ length: count }, (_, page) => `${origins[page % origins.length]}/${folder}/${page}`);
}
