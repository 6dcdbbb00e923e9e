import { blankMetadata } from '@gleaner/schema';
import { unsupportedReason } from './content-type.ts';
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
const documents = lazily(() => import('./documents/index.ts'));

export async function finalKind({ bytes, contentType }: Source): Promise<Kind> {
  const kind = sniff(bytes, contentType);
  return kind === 'office' ? ((await documents()).officeKind(bytes, contentType) ?? 'unsupported') : kind;
}

/** Gives the body to the reader of its kind. */
export async function read(kind: Kind, source: Source, options: ExtractOptions): Promise<Reading> {
  if (kind === 'unsupported') return { outcome: 'unsupported_type', reason: unsupportedReason(source.contentType) };
  if (options.content === 'none') return kind === 'html' ? readLinks(source) : { outcome: 'ok' };
  if (kind === 'html') return (await pages()).readPage(decode(source, kind), source, options);
  if (kind === 'text' || kind === 'json' || kind === 'xml') return readPlain(kind, decode(source, kind));
  return (await documents()).readDocument(kind, source.bytes);
}

function readLinks(source: Source): Reading {
  const html = decode(source, 'html');
  const { title, description, links, robotsTags, refresh } = readOutline(html, source.url);
  const metadata = { ...blankMetadata(), description };
  return { outcome: 'ok', title, metadata, links, robotsTags, refresh, fingerprint: fingerprintOf(html) };
}
