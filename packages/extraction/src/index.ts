import { hash } from 'node:crypto';
import { blankMetadata, messageOf } from '@gleaner/schema';
import { chunk } from './cutting/chunks.ts';
import { truncate } from './cutting/truncate.ts';
import { decode, encodingOf } from './decode.ts';
import { invalidLinksOf } from './html/invalid-links.ts';
import { withoutFalseRoutes } from './html/routes.ts';
import { finalKind, isText, read } from './read.ts';
import { withRefresh } from './refresh.ts';
import type { Extraction, ExtractOptions, Reading, Source } from './types.ts';

export type { BodyKind, Doubt, Embedded, Extraction, ExtractOptions, Source } from './types.ts';

/** Reads one body. It does no I/O, and bad content gives an outcome, never an exception. */
export async function extract(given: Source, options: ExtractOptions): Promise<Extraction> {
  let kind: Extraction['kind'] = 'unsupported';
  let reading: Reading;
  try {
    kind = await finalKind(given);
    const encoding = isText(kind) ? await encodingOf(given, kind) : undefined;
    const source = { ...given, encoding, queryEncoding: given.queryEncoding ?? encoding };
    reading = withRefresh(await read(kind, source, options), kind, source);
    reading.links &&= withoutFalseRoutes(reading.links, source, () => decode(source, 'html'));
    if (kind === 'html' && options.extras.includes('invalidLinks'))
      reading.invalidLinks = invalidLinksOf(decode(source, kind), source.url);
  } catch (error) {
    reading = { outcome: 'unreadable', reason: `The page could not be read: ${messageOf(error).replace(/\.$/, '')}.` };
  }
  const { status = 200 } = given;
  if (status >= 400 && !reading.explainsStatus) {
    reading = { ...reading, outcome: 'http_error', reason: `The server answered ${status}.`, refresh: null };
  }

  const { markdown = null, anchors: allAnchors = [], explainsStatus: _, ...found } = reading;
  const shown = markdown !== null && options.maxChars !== null ? truncate(markdown, options.maxChars) : null;
  const anchors = shown ? allAnchors.filter(({ at }) => at < shown.text.length) : allAnchors;
  return {
    kind,
    reason: null,
    title: null,
    metadata: blankMetadata(),
    robotsTags: [],
    refresh: null,
    ...found,
    links: found.links ?? [],
    markdown: shown ? shown.text + shown.marker : markdown,
    truncated: shown !== null,
    contentHash: markdown === null ? null : hash('sha256', markdown),
    ...(anchors.length > 0 && { anchors }),
    ...(options.chunks &&
      markdown !== null && { chunks: chunk(shown?.text ?? markdown, given.url, options.chunks.maxChars, anchors) }),
  };
}
