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
  return `# ${inline(name)}\n\n${summary && `> ${summary}\n\n`}`;
}

/** A name and a summary, which the first page that was read gives; then `opening`, and the text of each page. */
async function* write(
  source: ExportSource,
  opening: string,
  textOf: (page: PageRecord) => string,
): AsyncGenerator<string> {
  let headed = false;
  for await (const batch of source.content()) {
    const [first] = batch;
    if (first && !headed) yield headOf(first.title || new URL(first.url).host, first.metadata.description) + opening;
    headed ||= first !== undefined;
    yield batch.map(textOf).join('');
  }
  if (!headed) yield headOf(source.crawl.urls[0] ?? source.crawl.id, null) + opening;
}

/** The form of llmstxt.org, with a link for each page. */
export const writeLlmsText = (source: ExportSource): AsyncIterable<string> => write(source, '## Pages\n\n', lineOf);

export const writeLlmsFullText = (source: ExportSource): AsyncIterable<string> => write(source, '', sectionOf);

/** A page under its own first heading if it begins with one, and else under its title. */
function sectionOf({ url, title, markdown }: PageRecord): string {
  if (!markdown) return '';
  const own = /^# .*\n*/.exec(markdown)?.[0];
  const heading = own?.trimEnd() ?? `# ${inline(title ?? '') || inline(url)}`;
  const body = markdown.slice(own?.length).trimEnd();
  return `---\n\n${heading}\n\nSource: ${url}\n\n${body && `${body}\n\n`}`;
}
