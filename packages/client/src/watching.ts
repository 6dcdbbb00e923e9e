import type { Crawl } from '@gleaner/schema';
import { GleanerError } from '@gleaner/schema/errors';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { ApiError, type Problem } from './problem.ts';
import type { Transport } from './transport.ts';
import { backoffMs, sleep } from './waiting.ts';

/** Three heartbeats. A connection that was cut without a word shows only as silence. */
const SILENCE_MS = 45_000;

/** Follows a crawl's progress events, and connects again for up to `reconnectMs` whenever they stop early. */
export async function* watchCrawl(
  transport: Transport,
  path: string,
  reconnectMs: number,
  signal?: AbortSignal,
): AsyncGenerator<Crawl> {
  let last = '';
  let lostAt: number | undefined;
  for (let attempt = 0; !signal?.aborted; attempt++) {
    try {
      for await (const { event, data } of readEvents(transport, path, signal)) {
        if (event === 'end' || signal?.aborted) return;
        if (event === 'problem') throw new ApiError(JSON.parse(data) as Problem);
        if (event !== 'progress') continue;
        [attempt, lostAt] = [0, undefined];
        if (data !== last) yield JSON.parse((last = data)) as Crawl;
      }
      throw new GleanerError('unavailable', `The events of ${transport.server} stopped before the crawl's end`);
    } catch (error) {
      if (signal?.aborted) return;
      lostAt ??= Date.now();
      const passing = !(error instanceof GleanerError) || error.code === 'unavailable';
      if (!passing || last === '' || Date.now() - lostAt >= reconnectMs) throw error;
    }
    await sleep(backoffMs(attempt), signal);
  }
}

async function* readEvents(
  transport: Transport,
  path: string,
  signal?: AbortSignal,
): AsyncGenerator<EventSourceMessage> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const giveUp = (): void => connection.abort(new GleanerError('unavailable', `${transport.server} does not answer`));
  signal?.addEventListener('abort', hangUp);
  let silence = setTimeout(giveUp, SILENCE_MS);

  const events: EventSourceMessage[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event) });
  const decoder = new TextDecoder();
  try {
    for await (const bytes of transport.bytes(path, { query: { pages: false }, signal: connection.signal })) {
      // The time that the caller takes over an event is not the server's silence.
      clearTimeout(silence);
      parser.feed(decoder.decode(bytes, { stream: true }));
      yield* events.splice(0);
      silence = setTimeout(giveUp, SILENCE_MS);
    }
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener('abort', hangUp);
  }
}
