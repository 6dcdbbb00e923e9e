import { Readable } from 'node:stream';
import { EXPORT_FORMATS, exportCrawl, type ExportFormat } from '@gleaner/results/export';
import * as z from 'zod';
import type { Api } from '../api.ts';
import { attachment } from '../http/attachment.ts';
import { logFailure } from '../http/errors.ts';
import { fileStemOf } from './file-name.ts';
import { inSmallBatches } from './small-batches.ts';
import { Turns } from './turns.ts';

const FORMATS = Object.keys(EXPORT_FORMATS) as ExportFormat[];

export function addExportRoute(api: Api): void {
  const { crawls, log } = api.engine;
  const turns = new Turns();
  api.route({
    method: 'GET',
    path: '/api/v1/crawls/:id/export',
    tag: 'Crawls',
    summary: 'Download the records that a crawl has now, as one file',
    description:
      'The file is streamed. If it fails part-way, the connection is cut, so that no client takes it as whole.',
    query: z.strictObject({ format: z.enum(FORMATS).default('jsonl') }),
    produces: [...new Set(FORMATS.map((format) => EXPORT_FORMATS[format].contentType.split(';')[0]!))],
    async handle({ params: { id }, query: { format }, request, reply }) {
      const { contentType, extension } = EXPORT_FORMATS[format];
      const name = `${fileStemOf(await crawls.get(id))}.${extension}`;
      const pieces = turns.pace(exportCrawl(inSmallBatches(crawls), id, format));
      // What fails before the first piece can still be answered with a status.
      const first = await pieces.next();
      reply.type(contentType).header('content-disposition', attachment(name));

      const file = Readable.from(pieces, { objectMode: false });
      if (!first.done) file.unshift(first.value);
      file.on('error', (error) => {
        if (!reply.raw.headersSent) return;
        logFailure(log, request, error);
        // Over HTTP/1.0, which nginx speaks to its upstreams by default, a plain close means that the file is whole.
        reply.raw.socket?.resetAndDestroy();
      });
      return file;
    },
  });
}
