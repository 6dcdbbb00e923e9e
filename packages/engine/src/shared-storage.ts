import { randomUUID } from 'node:crypto';
import { FORMAT_VERSION, GleanerError } from '@gleaner/schema';
import type { Backend } from './backend.ts';
import { markRedis } from './redis-marks.ts';

const REDIS_KEY = 'gleaner:storage';
const MARKERS = 'markers/';

/** Stands in Redis, and under its id in the blob store. */
interface Stamp {
  format: number;
  id: string;
}

/**
 * Checks that this process can read what is stored, and that it sees the same blob store as its fleet: otherwise it
 * would write pages where nobody finds them. Resolves to the key of the store's marker.
 */
export async function checkSharedStorage({ connection, store, frontier, fleet, settings }: Backend): Promise<string> {
  const readFleetStamp = async (): Promise<Stamp | null> => {
    const json = await connection.call((redis) => redis.get(REDIS_KEY));
    return json ? readStamp(json, 'Redis') : null;
  };
  const isOurs = async (stamp: Stamp): Promise<boolean> => {
    const marker = await store.get(MARKERS + stamp.id);
    const stored = marker && readStamp(marker.toString(), 'The blob store');
    if (stored?.id !== stamp.id) return false;
    if (Math.min(stamp.format, stored.format) < FORMAT_VERSION) {
      // Format 1 had no marks, and without them two fleets on one store would sweep each other's running crawls.
      await markRedis(store, settings);
      await raiseFormat({ connection, store }, stamp.id);
    }
    return true;
  };

  const found = await readFleetStamp();
  if (found && (await isOurs(found))) return MARKERS + found.id;

  // A Redis that holds no crawl and serves no process may move to another store.
  if (!found || ((await fleet.isEmpty()) && (await frontier.index.all()).size === 0)) {
    const json = JSON.stringify(await storeStamp(store));
    await markRedis(store, settings);
    await connection.call((redis) => (found ? redis.set(REDIS_KEY, json) : redis.set(REDIS_KEY, json, 'NX')));
    const settled = await readFleetStamp();
    if (settled && (await isOurs(settled))) return MARKERS + settled.id;
  }
  throw new GleanerError(
    'misconfigured',
    `This process does not see the same blob store as the others on its Redis (it uses ${store.locate('markers').replace(/markers$/, '')}). ` +
      'Give every process the same GLEANER_S3_* settings, or the same GLEANER_DATA_DIR on a shared disk.',
  );
}

/** Older data is read as it is. But an older Gleaner would misread what is written from now on, so it is kept out. */
async function raiseFormat({ connection, store }: Pick<Backend, 'connection' | 'store'>, id: string): Promise<void> {
  const json = JSON.stringify({ format: FORMAT_VERSION, id });
  await store.put(MARKERS + id, Buffer.from(json));
  await connection.call((redis) => redis.set(REDIS_KEY, json));
}

async function storeStamp(store: Backend['store']): Promise<Stamp> {
  for await (const { key } of store.list(MARKERS)) return readStamp(String(await store.get(key)), 'The blob store');
  const stamp = { format: FORMAT_VERSION, id: randomUUID() };
  await store.put(MARKERS + stamp.id, Buffer.from(JSON.stringify(stamp)));
  return stamp;
}

function readStamp(json: string, place: string): Stamp {
  const stamp = JSON.parse(json) as Stamp;
  if (stamp.format <= FORMAT_VERSION) return stamp;
  throw new GleanerError(
    'misconfigured',
    `${place} holds data in format ${stamp.format}, and this Gleaner reads format ${FORMAT_VERSION}. Upgrade Gleaner.`,
  );
}
