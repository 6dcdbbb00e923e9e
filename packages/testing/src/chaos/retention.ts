import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings } from '@gleaner/schema';
import { type BlobStore, openStore } from '@gleaner/storage';
import type { Recrawls } from './recrawls.ts';
import type { Stage } from './stage.ts';

/** Under a second. */
const RETENTION_DAYS = '0.00001';
/** A deletion that died half-way may be taken up only a minute later. */
const PATIENCE_MS = 180_000;
/** On a busy machine a scheduler that is always killed early would never get as far as a deletion. */
const LONGER_A_TRY_MS = 300;
/** The first bytes of a zlib stream with a dictionary, with which each stored page begins, are always the same. */
const FRAME_HEAD_BYTES = 6;
const REMNANT_HEAD_BYTES = 12;

/**
 * Leaves the recrawls to retention, under a scheduler that is killed again and again. While a schedule holds the last
 * one, that must stay whole, and the store must come to have no other page of the rest. Then all must go.
 */
export async function auditRetention(stage: Stage, recrawls: Recrawls): Promise<string[]> {
  const { http, dice, schedulers, storeEnv } = stage;
  const store = await openStore(readSettings(storeEnv));
  const last = recrawls.ids.at(-1)!;
  const request = { ...recrawls.request, baseline: last };
  const schedule = await http.call<{ id: string }>('/api/v1/schedules', { cron: '0 0 1 1 *', request });
  const scheduler = schedulers[0]!.twin({ GLEANER_RETENTION_DAYS: RETENTION_DAYS });
  stage.roles.push(scheduler);

  const until = async (complaint: () => Promise<string | false>): Promise<string[]> => {
    for (let began = Date.now(), tries = 0; ; tries++) {
      await scheduler.start();
      await sleep(dice.between(0, 1) * dice.between(0, 2000) + dice.between(0, 200) + tries * LONGER_A_TRY_MS);
      await scheduler.process.kill();
      const left = await complaint();
      if (!left) return [];
      if (Date.now() - began > PATIENCE_MS) return [left];
    }
  };
  const problems = await until(async () => {
    const shared = await recrawls.auditLast();
    const keys = (await keysOf(store, recrawls)).filter((key) => !key.includes(last));
    const summaries = keys.filter((key) => key.startsWith('summaries/'));
    if (summaries.length !== 1) return `The archive has ${summaries.length} crawls, and a schedule holds one`;
    const others = keys.filter((key) => !/^(summaries|families)\/|^crawls\/\w+\/(pages\/|family$)/.test(key));
    if (others.length > 0) return `Retention left ${others.join(', ')}`;
    const pages = await countPages(store, keys);
    return pages !== shared && `Deleted crawls hold ${pages} pages, of which ${shared} are pointed to`;
  });
  await http.delete(`/api/v1/schedules/${schedule.id}`);
  const rest = await until(async () => {
    const keys = await keysOf(store, recrawls);
    return keys.length > 0 && `With every crawl deleted, the store has ${keys.join(', ')}`;
  });
  return [...problems, ...rest];
}

/** What the store has of the recrawls, and every crawl's summary. */
async function keysOf(store: BlobStore, { ids, deletedAt }: Recrawls): Promise<string[]> {
  const keys: string[] = [];
  for await (const { key, modifiedAt } of store.list('')) {
    // A worker that wakes up may write for a crawl that is long gone. That is for the hourly sweep of orphans.
    const writer = /^crawls\/(\w+)\/pages\/\w+$/.exec(key)?.[1] ?? '';
    const isLate = modifiedAt.getTime() > (deletedAt.get(writer) ?? Infinity);
    if (!isLate && (/^(summaries|families)\//.test(key) || ids.some((id) => key.includes(id)))) keys.push(key);
  }
  return keys;
}

async function countPages(store: BlobStore, keys: string[]): Promise<number> {
  let pages = 0;
  for (const key of keys.filter((each) => each.includes('/pages/'))) {
    const text = (await store.get(key))?.toString('latin1') ?? '';
    const start = key.endsWith('.kept') ? REMNANT_HEAD_BYTES : 0;
    if (text) pages += text.split(text.slice(start, start + FRAME_HEAD_BYTES)).length - 1;
  }
  return pages;
}
