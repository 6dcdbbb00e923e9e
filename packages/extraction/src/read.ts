import { blankMetadata } from '@gleaner/schema';
import { mayHaveParts } from './assembly/signs.ts';
import { unsupportedReason } from './content-type.ts';
import { readData, wantsData } from './data/index.ts';
import { decode, encodingOf } from './decode.ts';
import { fingerprintOf } from './html/fingerprint.ts';
import { readOutline } from './html/outline.ts';
import { API_HOLDER, isOpenApi } from './openapi/signs.ts';
import { readPlain } from './plain.ts';
import { sniff } from './sniff.ts';
import type { Embedded, Extraction, ExtractOptions, Reading, Source } from './types.ts';

type Kind = Extraction['kind'];

/** Loads a module when it is first needed. Mapping a site needs none of them, and `import()` is slow even when cached. */
function lazily<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load());
}

const pages = lazily(() => import('./page/read-page.ts'));
const trees = lazily(() => import('./html/parse.ts'));
const assembly = lazily(() => import('./assembly/index.ts'));
const apis = lazily(() => import('./openapi/index.ts'));
const documents = lazily(() => import('./documents/index.ts'));

export async function finalKind({ bytes, contentType }: Source): Promise<Kind> {
  const kind = sniff(bytes, contentType);
  return kind === 'office' ? ((await documents()).officeKind(bytes, contentType) ?? 'unsupported') : kind;
}

export function isText(kind: Kind): kind is 'html' | 'text' | 'json' | 'xml' {
  return kind === 'html' || kind === 'text' || kind === 'json' || kind === 'xml';
}

/** Gives the body to the reader of its kind. */
export async function read(kind: Kind, source: Source, options: ExtractOptions): Promise<Reading> {
  if (kind === 'unsupported') return { outcome: 'unsupported_type', reason: unsupportedReason(source.contentType) };
  if (options.content === 'none') return kind === 'html' ? readLinks(source, options) : { outcome: 'ok' };
  if (kind === 'html') return readHtml(source, options);
  if (isText(kind)) return readText(kind, decode(source, kind));
  return (await documents()).readDocument(kind, source.bytes);
}

async function readText(kind: 'text' | 'json' | 'xml', text: string): Promise<Reading> {
  const api = kind !== 'xml' && isOpenApi(text) && (await (await apis()).readOpenApi(text));
  return api ? { outcome: 'ok', ...api } : readPlain(kind, text);
}

/** A page with its parts in their places. What it embeds that is no HTML follows its own text. */
async function readHtml(source: Source, options: ExtractOptions): Promise<Reading> {
  const text = decode(source, 'html');
  const { html, missing, files } = await assembled(text, source);
  const reading = await (await pages()).readPage(html, source, options);
  if (reading.rawHtml) reading.rawHtml = text;
  if (source.embedded) reading.embeds = missing;

  const api = source.rendered ? API_HOLDER.exec(html)?.[1] : undefined;
  const parts = await Promise.all(files.map((file) => readEmbedded(file, options)));
  if (api) parts.push(await readText('json', JSON.parse(api) as string));
  return followedBy(reading, parts);
}

async function assembled(
  html: string,
  source: Source,
): Promise<{ html: string; missing: string[]; files: Embedded[] }> {
  if (!mayHaveParts(html, source.url)) return { html, missing: [], files: [] };
  const embedded = { ...source.embedded };
  for (const [url, file] of Object.entries(embedded))
    if (file !== 'unavailable') embedded[url] = { ...file, encoding: await encodingOf(file, 'html') };
  return (await assembly()).assemble(html, { url: source.url, embedded });
}

async function readEmbedded(file: Embedded, options: ExtractOptions): Promise<Reading> {
  return read(await finalKind(file), file, options).catch(() => ({ outcome: 'unreadable' }));
}

function followedBy(page: Reading, parts: Reading[]): Reading {
  const readable = parts.filter(({ outcome }) => outcome === 'ok');
  const isEmpty = page.outcome === 'little_content' || page.outcome === 'needs_javascript';
  if (readable.length === 0 || !(isEmpty || page.outcome === 'ok')) return page;
  const markdown = [page, ...readable].flatMap((each) => each.markdown?.trimEnd() || []).join('\n\n');
  const title = (page.markdown ? null : readable[0]!.title) ?? page.title ?? null;
  return { ...page, outcome: 'ok', reason: null, doubt: undefined, title, markdown };
}

async function readLinks(source: Source, options: ExtractOptions): Promise<Reading> {
  const { html: text } = await assembled(decode(source, 'html'), source);
  const outline = readOutline(text, source.url, source.queryEncoding);
  const { title, description, canonical, links, actions, next, hasForm, robotsTags, refresh } = outline;
  const metadata = { ...blankMetadata(), description, canonical };
  const document = wantsData(options) ? (await trees()).parseHtml(text, undefined, source.queryEncoding) : null;
  const data = document && (await readData(document, outline, options));
  return {
    outcome: 'ok',
    title,
    metadata,
    links,
    actions,
    next,
    hasForm,
    robotsTags,
    refresh,
    fingerprint: fingerprintOf(text),
    ...data,
  };
}
