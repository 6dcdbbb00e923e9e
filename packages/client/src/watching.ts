import { Outage } from '@gleaner/retry/outage';
import type { Crawl } from '@gleaner/schema';
import { GleanerError, messageOf } from '@gleaner/schema/errors';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { backoffMs } from './backoff.ts';
import { ApiError, type Problem } from './problem.ts';
import type { Transport } from './transport.ts';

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
  const outage = new Outage({ ms: reconnectMs, pauseMs: backoffMs, signal });
  while (!signal?.aborted) {
    try {
      for await (const { event, data } of readEvents(transport, path, signal)) {
        if (event === 'end' || signal?.aborted) return;
        if (event === 'problem') throw new ApiError(JSON.parse(data) as Problem);
        if (event !== 'progress') continue;
        outage.end();
        if (data !== last) yield JSON.parse((last = data)) as Crawl;
      }
      throw new GleanerError('unavailable', `The events of ${transport.server} stopped before the crawl's end`);
    } catch (error) {
      if (signal?.aborted) return;
      if (last === '') throw error;
      const brokeOff = new GleanerError(
        'unavailable',
        `The events of ${transport.server} broke off: ${messageOf(error)}`,
      );
      await outage.waitOut(error instanceof GleanerError ? error : brokeOff);
    }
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
