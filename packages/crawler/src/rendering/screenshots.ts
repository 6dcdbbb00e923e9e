import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { StoredFile } from '@gleaner/schema';
import { spool } from '@gleaner/storage';
import { routePathOf } from '@gleaner/urls';
import type { CrawlContext } from '../crawl-context.ts';

type Storing = Pick<CrawlContext, 'id' | 'options' | 'settings' | 'documents'>;

/** Stores it beside the crawl's originals, under the last part of the page's path or route. */
export async function storeScreenshot(image: Buffer, page: URL, crawl: Storing): Promise<StoredFile> {
  const path = (routePathOf(page) || page.pathname).replace(/\?.*/, '').replace(/\.x?html?$/i, '');
  const file = await spool(Readable.from([image]), join(crawl.settings.dataDir, 'spool'));
  try {
    const folder = crawl.options.files?.folder ?? crawl.id;
    const url = page.origin + (path === '/' ? '/index' : path);
    return await crawl.documents.save({ folder, url, contentDisposition: null, type: 'png', file });
  } finally {
    await file.remove();
  }
}
