import { blankMetadata } from '@gleaner/schema';
import { unsupportedReason } from './content-type.ts';
import { readData, wantsData } from './data/index.ts';
import { decode } from './decode.ts';
import { fingerprintOf } from './html/fingerprint.ts';
import { readOutline } from './html/outline.ts';
import { readPlain } from './plain.ts';
import { sniff } from './sniff.ts';
import type { Extraction, ExtractOptions, Reading, Source } from './types.ts';

type Kind = Extraction['kind'];

/** Loads a module when it is first needed. Mapping a site needs none of them, and `import()` is slow even when cached. */
function lazily<T>(load: () => Promise<T>): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  return () => (loaded ??= load());
}

const pages = lazily(() => import('./page/read-page.ts'));
const trees = lazily(() => import('./html/parse.ts'));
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
  if (kind === 'html') return (await pages()).readPage(decode(source, kind), source, options);
  if (isText(kind)) return readPlain(kind, decode(source, kind));
  return (await documents()).readDocument(kind, source.bytes);
}

async function readLinks(source: Source, options: ExtractOptions): Promise<Reading> {
  const text = decode(source, 'html');
  const outline = readOutline(text, source.url, source.queryEncoding);
  const { title, description, links, actions, robotsTags, refresh } = outline;
  const metadata = { ...blankMetadata(), description };
  const document = wantsData(options) ? (await trees()).parseHtml(text, undefined, source.queryEncoding) : null;
  const data = document && (await readData(document, outline, options));
  return {
    outcome: 'ok',
    title,
    metadata,
    links,
    actions,
    robotsTags,
    refresh,
    fingerprint: fingerprintOf(text),
    ...data,
  };
}
