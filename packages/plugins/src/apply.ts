import type { Extraction } from '@gleaner/extraction';
import { mediaTypeOf } from '@gleaner/extraction/sniff';
import { blankRecord } from '@gleaner/schema';
import { PluginFailure } from './host.ts';
import type { Content } from './messages.ts';
import type { Plugins } from './plugins.ts';
import type { PageInWork } from './types.ts';

/** What a record was made from. */
export type Original =
  | { kind: 'html'; body: Uint8Array; contentType: string | null }
  | { kind: 'file'; body: Content; contentType: string | null; wantsText: boolean };

/** Cuts, hashes and chunks a text as the crawl's options ask. */
export type MarkdownReader = (markdown: { body: Uint8Array; contentType: string }) => Promise<Extraction>;

/** The record once the hooks `page`, `documents` and `original` have seen it. If one fails, a record that says so. */
export async function applyPlugins<Found extends PageInWork>(
  plugins: Plugins,
  record: Found,
  original: Original,
  readMarkdown: MarkdownReader,
): Promise<Found> {
  try {
    if (original.kind === 'html') return await withData(plugins, record, original);
    const read = original.wantsText ? await withText(plugins, record, original, readMarkdown) : record;
    if (read.file) await plugins.handOver({ body: original.body, file: read.file, record: read });
    return read;
  } catch (error) {
    if (!(error instanceof PluginFailure)) throw error;
    const { url, status, contentType, file, attempts } = record;
    return {
      ...blankRecord(url, 'plugin_error', error.message),
      status,
      contentType,
      file,
      attempts,
    } as PageInWork as Found;
  }
}

async function withData<Found extends PageInWork>(
  plugins: Plugins,
  record: Found,
  { body, contentType }: Extract<Original, { kind: 'html' }>,
): Promise<Found> {
  if (record.outcome !== 'ok' && record.outcome !== 'little_content') return record;
  const data = await plugins.dataOf({ body, contentType, record });
  return data ? { ...record, data } : record;
}

async function withText<Found extends PageInWork>(
  plugins: Plugins,
  record: Found,
  { body, contentType }: Original,
  readMarkdown: MarkdownReader,
): Promise<Found> {
  const text = await plugins.textOf({ body, mediaType: mediaTypeOf(contentType), record });
  if (!text) return record;
  const read = await readMarkdown({ body: Buffer.from(text.markdown), contentType: 'text/markdown; charset=utf-8' });
  const { outcome, reason, title, markdown, truncated, contentHash, chunks } = read;
  return {
    ...record,
    outcome,
    reason,
    title: text.title ?? record.title ?? title,
    markdown,
    truncated,
    contentHash,
    chunks,
  };
}
