import { GleanerError } from '@gleaner/schema';
import type { Connection } from './connection.ts';
import { infoField } from './fitness.ts';

/** The rest is left for the crawls that are running to finish in. */
const ADMITTED_SHARE = 0.8;

interface Memory {
  used: number;
  max: number;
  policy: string;
}

export async function refuseEviction(connection: Connection): Promise<void> {
  const evicting = (await memoryOfNodes(connection)).find(({ policy }) => policy !== 'noeviction');
  if (!evicting) return;
  throw new GleanerError(
    'misconfigured',
    `Redis may evict keys (maxmemory-policy is ${evicting.policy}), which would lose pages. Set maxmemory-policy to noeviction.`,
  );
}

export async function requireRoom(connection: Connection, bytes: number): Promise<void> {
  const full = (await memoryOfNodes(connection)).find(
    ({ used, max }) => max > 0 && used + bytes > max * ADMITTED_SHARE,
  );
  if (!full) return;
  const megabytes = (count: number): string => (count / 2 ** 20).toFixed(1);
  throw new GleanerError(
    'unavailable',
    `Redis has too little memory left for this crawl (${megabytes(full.used)} of ${megabytes(full.max)} MB used). ` +
      'Wait for running crawls to finish, or raise its maxmemory.',
  );
}

async function memoryOfNodes(connection: Connection): Promise<Memory[]> {
  const reports = await connection.call((client) =>
    Promise.all(('nodes' in client ? client.nodes('master') : [client]).map((node) => node.info('memory'))),
  );
  return reports.map((report) => {
    const field = (name: string): string | undefined => infoField(report, name);
    return {
      used: Number(field('used_memory')),
      max: Number(field('maxmemory') ?? 0),
      policy: field('maxmemory_policy') ?? 'noeviction',
    };
  });
}
