import { type Connection, listOf } from '@gleaner/redis';
import type { Crawl } from '@gleaner/schema';
import { type Suspicion, judgeRun, type RunEvidence } from '@gleaner/sync';
import { crawlOf } from './crawl-state.ts';
import { prefixOf } from './encoding.ts';
import { readState } from './frontier-reader.ts';
import type { Verdict } from './script-types.ts';
import * as scripts from './scripts.ts';

const BATCH = 1000;
/** So many rewritten pages show whether they are alike, however many more there are. */
const MAX_REWRITES = 20_000;

/** Judges a run whose work is done, lets its waiting changes out or holds them, and so ends it. Safe to repeat. */
export async function review(connection: Connection, id: string): Promise<void> {
  const state = await readState(connection, id);
  if (!state || state.status === 'deleted') return;
  const crawl = crawlOf(state);
  const evidence = await gather(connection, crawl, Number(state.fields['unread'] ?? 0));
  if (!evidence) return;

  const args = { run: state.run, verdict: verdictOn(crawl, evidence, 'ending' in state.fields) };
  while (await connection.run(scripts.release, prefixOf(id), args));
}

/** Null if another process has ended the run. */
async function gather(connection: Connection, { id, changes }: Crawl, unread: number): Promise<RunEvidence | null> {
  const { changed = 0, unchanged = 0, removed = 0 } = changes;
  // A crawl that began in format 1 has not counted its first unread pages, though a retry takes them off.
  const evidence: RunEvidence = { baseline: 0, asked: 0, vanished: 0, unread: Math.max(unread, 0), rewrites: [] };
  evidence.asked = changed + unchanged + removed + evidence.unread;

  for (let from = 0, more = true; more; from += BATCH) {
    const batch = await connection.run(scripts.readWaiting, prefixOf(id), { from, limit: BATCH });
    if (!batch) return null;
    evidence.baseline = batch.baseline;
    more = from + BATCH < batch.length;
    for (const entry of listOf(batch.entries).filter(({ change }) => change !== 'added')) {
      const suspicion = JSON.parse(entry.suspicion!) as Suspicion;
      evidence.asked++;
      if (suspicion.kind === 'gone') evidence[entry.leadsNowhere ? 'unread' : 'vanished']++;
      if (suspicion.kind === 'rewritten' && evidence.rewrites.length < MAX_REWRITES) evidence.rewrites.push(suspicion);
    }
  }
  return evidence;
}

function verdictOn(crawl: Crawl, evidence: RunEvidence, endedEarly: boolean): Verdict {
  const { options, held, leftOut } = crawl;
  if (options.acceptChanges) {
    const verdict = judgeRun({ ...evidence, vanished: 0, rewrites: [] });
    return { holds: false, removes: true, alarm: verdict.cause === 'none' ? undefined : JSON.stringify(verdict) };
  }
  // One page that is retried is not judged apart from those that are still held.
  const stillHeld = held && held.added + held.changed + held.removed > 0;
  const verdict = stillHeld ? { cause: held.cause, reason: held.reason } : judgeRun(evidence);
  if (verdict.cause !== 'none') return { holds: true, removes: false, alarm: JSON.stringify(verdict) };

  // What seems gone may have moved to a page that the crawl did not get to.
  const cutShort = endedEarly || (leftOut.limit > 0 && options.limit < evidence.baseline);
  return { holds: false, removes: !cutShort };
}
