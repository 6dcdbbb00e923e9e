import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { specOf } from '@gleaner/frontier';
import { type CrawlRequest, GleanerError, optionsOf, parseCrawlRequest, VERSION } from '@gleaner/schema';
import type { Backend } from './backend.ts';
import { newCrawlId } from './crawl-id.ts';
import { lookUp } from './locate.ts';
import { readStart } from './start-urls.ts';

const KEPT_SECONDS = 86_400;

const digest = (text: string): string => hash('sha256', text, 'base64url');

/** The crawl id that a key stands for. Throws if the key came with another request. */
export async function idFor(backend: Backend, idempotencyKey: string, request: CrawlRequest): Promise<string> {
  const { connection } = backend;
  const key = `gleaner:idempotency:${digest(idempotencyKey)}`;
  const fingerprint = digest(JSON.stringify(request));
  const isNew = await connection.call((redis) =>
    redis.set(key, `${newCrawlId()} ${fingerprint} ${VERSION}`, 'EX', KEPT_SECONDS, 'NX'),
  );
  const [id = '', first, version] = (await connection.call((redis) => redis.get(key)))!.split(' ');
  // A fingerprint covers the defaults too, and each release has more of those.
  const isSame = version === VERSION ? first === fingerprint : await fitsCrawl(backend, id, request);
  if (!isSame) throw new GleanerError('conflict', 'This Idempotency-Key was already used for another request');
  if (isNew || !(await backend.archive.families.remembers(id))) return id;

  // Other crawls still point into the deleted crawl's folder, so the crawl that takes its place needs another id.
  const next = await idFor(backend, `${idempotencyKey}\n${id}`, request);
  await connection.call((redis) => redis.set(key, `${next} ${fingerprint} ${VERSION}`, 'EX', KEPT_SECONDS));
  return next;
}

/** Compares what a crawl shows of its request. Any request fits a crawl that was never made. */
async function fitsCrawl(backend: Backend, id: string, request: CrawlRequest): Promise<boolean> {
  const crawl = await lookUp(backend, id);
  if (!crawl) return true;
  const { options, urls, urlCount } = specOf(crawl);
  const { shown } = await readStart(request);
  // A crawl in format 1 takes everything, though its request could not say so.
  if (crawl.fields['format'] === '1') options.everything = false;
  return isDeepStrictEqual(
    [optionsOf(parseCrawlRequest({ ...options, urls })), urls, urlCount],
    [optionsOf(request), shown, request.urls.length],
  );
}
