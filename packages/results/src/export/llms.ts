import type { PageRecord } from '@gleaner/schema';
import type { ExportSource } from './source.ts';

const MAX_NOTE_CHARS = 300;

/** A site's words on one line, where they can start no link, tag or emphasis. */
const inline = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\[\]<>*`]|(?<![\p{L}\d])_/gu, '\\$&');

const destination = (url: string): string =>
  url.replace(/[()\\]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);

function lineOf({ url, title, metadata }: PageRecord): string {
  const characters = Array.from(metadata.description ?? '');
  const note = inline(characters.slice(0, MAX_NOTE_CHARS).join(''));
  return `- [${inline(title ?? '') || inline(url)}](${destination(url)})${note && `: ${note}`}\n`;
}

function headOf(name: string, description: string | null | undefined): string {
  const summary = inline(description ?? '');
  return `# ${inline(name)}\n\n${summary && `> ${summary}\n\n`}## Pages\n\n`;
}

/** The form of llmstxt.org: a name, a summary and a list of links. The first page that was read gives the first two. */
export async function* writeLlmsText(source: ExportSource): AsyncGenerator<string> {
  let headed = false;
  for await (const batch of source.read({ outcome: 'ok' })) {
    const [first] = batch;
    if (first && !headed) yield headOf(first.title || new URL(first.url).host, first.metadata.description);
    headed ||= first !== undefined;
    yield batch.map(lineOf).join('');
  }
  if (!headed) yield headOf(source.crawl.urls[0] ?? source.crawl.id, null);
}
