import { type Audience, crawlOf, type Row, specOf, unreadSitemapsOf } from '@gleaner/frontier';
import { GleanerError, isRetryable, nullOn, OUTCOMES } from '@gleaner/schema';
import { PART_SIZE, type Summary, type Versions } from './archive.ts';
import type { Backend } from './backend.ts';
import { isLive, type LiveState, type Located } from './locate.ts';

// Moves finished crawls between Redis and the blob store.

/** Writes an ended crawl to the archive, unless it is there. It stays in Redis. */
export async function writeArchive(backend: Backend, crawl: Located): Promise<Summary> {
  if (!isLive(crawl)) return crawl;
  const written = async (): Promise<Summary | null> => {
    const summary = await backend.archive.summary(crawl.id);
    return summary?.run === crawl.run ? summary : null;
  };
  try {
    return (await written()) ?? (await writeRun(backend, crawl));
  } catch (error) {
    // Another process may have been quicker, and taken the crawl out of Redis meanwhile.
    const theirs = await written().catch(() => null);
    if (!theirs) throw error;
    return theirs;
  }
}

async function writeRun({ frontier, archive }: Backend, { id, run, logLength, fields }: LiveState): Promise<Summary> {
  const changed = (): GleanerError => new GleanerError('conflict', `Crawl ${id} changed while it was being archived`);
  const read = async (query: { from: number; limit: number } | { ids: string[] }): Promise<Row[]> => {
    const batch = await frontier.read.rows(id, query);
    if (!batch) throw changed();
    return batch.rows;
  };
  // Checked after each read and before its write, so that two archivers can only ever write the same bytes.
  const confirm = async (): Promise<void> => {
    if ((await frontier.read.state(id))?.run !== run) throw changed();
  };
  async function* parts(): AsyncGenerator<Row[]> {
    for (let from = 0; from < logLength; from += PART_SIZE) {
      const rows = await read({ from, limit: PART_SIZE });
      await confirm();
      yield rows;
    }
  }
  async function* carried(): AsyncGenerator<Versions> {
    for await (const versions of frontier.read.baseline(id)) {
      const judged = new Set(
        (await read({ ids: versions.map(([page]) => page) })).filter((row) => row.change).map((row) => row.id),
      );
      const rest = versions.filter(([page]) => !judged.has(page));
      await confirm();
      if (rest.length > 0) yield rest;
    }
    await confirm();
  }
  return archive.write({ id, run, logLength, fields, anchors: await frontier.read.anchors(id) }, parts(), carried());
}

/** Whether a retry, or accepting its changes, could still give the crawl work that needs its secrets. */
function isUnfinished(state: LiveState): boolean {
  const { outcomes, held } = crawlOf(state);
  const retryable = OUTCOMES.some((outcome) => outcomes[outcome] && isRetryable(outcome));
  return retryable || held !== null || unreadSitemapsOf(state).length > 0;
}

/** Moves an ended crawl out of Redis. False if it was reopened or deleted meanwhile. */
export async function retire(backend: Backend, crawl: LiveState, { forgetsSecrets = false } = {}): Promise<boolean> {
  if (!(await writeArchive(backend, crawl).catch(nullOn('conflict')))) return false;
  const { hasSecrets, hasWebhook } = specOf(crawl);
  const retired = await backend.frontier.control.retire(
    crawl.id,
    crawl.run,
    !forgetsSecrets && (hasSecrets || hasWebhook) && isUnfinished(crawl),
  );
  if (retired) await dropFromIndex(backend, crawl.id);
  return retired;
}

/** A crawl may come back just as its entry goes. Its caller may die before it adds the entry again, so look again too. */
export async function dropFromIndex({ frontier }: Backend, id: string): Promise<void> {
  await frontier.shelving.sweep(id);
  await frontier.index.removeIf(id, async () => !(await frontier.read.state(id)));
  const state = await frontier.read.state(id);
  if (state) await frontier.index.add(id, state.audience ?? 'fleet');
}

export async function restore({ frontier, archive }: Backend, summary: Summary, audience: Audience): Promise<void> {
  const { id, fields, anchors } = summary;
  await frontier.index.add(id, audience);
  await frontier.control.restore({
    id,
    fields,
    anchors,
    parts: archive.parts(summary),
    baseline: archive.carried(summary),
  });
}
