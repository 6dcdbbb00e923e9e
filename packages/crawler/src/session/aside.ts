import type { CrawlContext } from '../crawl-context.ts';
import { Tape } from '../keeping/tape.ts';
import type { Message, Response, Sender } from '../sender.ts';

const MAX_WAIT_MS = 120_000;

interface Manner {
  visit: Sender['visit'];
  crawlDelayMs?: number;
}

/** Sends a request that is no page of the crawl, in its host's turn. It is never kept, since it may hold a secret. */
export async function sendAside<Value>(
  message: Message,
  sender: Sender,
  crawl: CrawlContext,
  { visit, crawlDelayMs = 0 }: Manner,
  read: (response: Response) => Value | Promise<Value>,
): Promise<Value> {
  const { permit: own, signal } = sender;
  const { id, store, settings, options } = crawl;
  const tape = new Tape({ id, store, settings, options: { ...options, keepResponses: false } });
  const { hostname } = message.url;
  const permit = own.isHeld && hostname === own.use.hostname ? own : await own.onHost(hostname, id, signal);
  let response: Response | undefined;
  try {
    const pace = { permit, crawlDelayMs, maxWaitMs: MAX_WAIT_MS };
    ({ response } = await sender.aside(tape, visit).send({ ...message, role: 'page' }, pace));
    return await read(response);
  } finally {
    response?.discard();
    if (permit !== own) await permit.release();
  }
}
