import { join } from 'node:path';
import { Refused } from '@gleaner/retry';
import { spool } from '@gleaner/storage';
import type { Body, ReplyClass } from '../body.ts';
import type { CrawlContext } from '../crawl-context.ts';
import type { Response } from '../sender.ts';

const MAX_ERROR_PAGE_BYTES = 1024 * 1024;

/** Takes in a reply's body: a page into memory, and a document onto the disk, from where the caller removes it. */
export async function download(
  reply: ReplyClass,
  response: Response,
  { options: { maxBytes }, settings }: Pick<CrawlContext, 'options' | 'settings'>,
): Promise<Body> {
  switch (reply.kind) {
    case 'unread':
    case 'unchanged':
      return reply;
    case 'page':
      return { ...reply, bytes: await response.bytes(maxBytes.page) };
    case 'listing': {
      const { MAX_SITEMAP_BYTES } = await import('@gleaner/robots/sitemap');
      return { ...reply, bytes: await response.bytes(Math.max(MAX_SITEMAP_BYTES, maxBytes.page)) };
    }
    case 'errorPage': {
      const bytes = await response.bytes(MAX_ERROR_PAGE_BYTES).catch(() => Promise.reject(new Refused(reply.refusal)));
      return { ...reply, bytes };
    }
    case 'document':
    case 'foreign':
      return { ...reply, file: await spool(response.stream(maxBytes.document), join(settings.dataDir, 'spool')) };
  }
}
