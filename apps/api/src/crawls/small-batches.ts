import { Readable } from 'node:stream';
import type { Crawls } from '@gleaner/engine';
import type { FastifyReply } from 'fastify';

/** What a reply holds in memory while its reader stalls: this much, and the record that goes past it. */
const BATCH_BYTES = 256 * 1024;
/** A list ends with the batch that takes it past this. */
const REPLY_BYTES = 16 * 1024 * 1024;

/** The crawls as one streamed reply should read them. */
export function inSmallBatches(crawls: Crawls): Crawls {
  // Rows that do not fit are read in vain, so it asks for little more than fitted last time.
  let fitting = Infinity;
  const placedPages: Crawls['placedPages'] = async (id, query) => {
    if (query.brief || query.url !== undefined) return crawls.placedPages(id, query);
    const limit = query.limit && Math.min(query.limit, fitting);
    const batch = await crawls.placedPages(id, { ...query, limit }, BATCH_BYTES);
    if (batch.hasMore) fitting = 2 * batch.pages.length + 16;
    return batch;
  };
  return Object.assign(Object.create(crawls) as Crawls, { placedPages });
}

export interface ListPart {
  items: unknown[];
  /** The reply's other members, should it end here. They must tell the caller how to read on. */
  rest: object;
  /** Absent if the reply is complete. */
  readOn?: (() => Promise<ListPart>) | undefined;
}

/** A JSON object with a list under `name`, whose parts are read only as fast as the caller takes them. */
export function listReply(reply: FastifyReply, name: string, first: ListPart, maxBytes = REPLY_BYTES): object {
  if (!first.readOn) return { [name]: first.items, ...first.rest };
  reply.type('application/json; charset=utf-8');
  return Readable.from(piecesOf(name, first, maxBytes), { objectMode: false });
}

async function* piecesOf(name: string, part: ListPart, maxBytes: number): AsyncGenerator<Buffer | string> {
  yield `{${JSON.stringify(name)}:[`;
  for (let bytes = 0; ;) {
    if (part.items.length > 0) {
      const piece = Buffer.from((bytes > 0 ? ',' : '') + JSON.stringify(part.items.splice(0)).slice(1, -1));
      bytes += piece.length;
      yield piece;
    }
    // After a failure the reply ends early but whole. The caller meets the error, with its status, on reading on.
    const next = bytes < maxBytes && (await part.readOn?.().catch(() => null));
    if (!next) break;
    part = next;
  }
  yield `],${JSON.stringify(part.rest).slice(1)}`;
}
