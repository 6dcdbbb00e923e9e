import type { Anchor } from '@gleaner/schema';
import type { Document } from 'domhandler';
import { type Selection, selectContent } from '../content/index.ts';
import { readData, wantsData } from '../data/index.ts';
import { findDoubt, scriptedRedirect } from '../doubt/index.ts';
import { type Outline, OutlineReader } from '../html/outline.ts';
import { parseHtml } from '../html/parse.ts';
import { toMarkdown } from '../markdown/index.ts';
import type { ExtractOptions, Reading, Source } from '../types.ts';
import { judgePage, judgeRefusal, type Verdict } from '../verdict/index.ts';
import { commentsOf, htmlOf, imagesOf } from './extras.ts';
import { HeadingAnchors } from './heading-anchors.ts';
import { readMetadata } from './metadata.ts';

interface Content {
  selection: Selection;
  markdown: string;
  anchors: Anchor[];
  /** The kept content as HTML, if the engine made its own. */
  html?: string;
}

/** An HTML page, from one parse. Links and metadata are the whole page's, whatever is kept of its text. */
export async function readPage(text: string, source: Source, options: ExtractOptions): Promise<Reading> {
  const { url, status = 200, queryEncoding } = source;
  const reader = new OutlineReader();
  const document = parseHtml(text, reader, queryEncoding);
  const outline = reader.finish(url);
  const { title, metadata } = readMetadata(document, outline);
  const images = options.extras.includes('images') ? imagesOf(document, outline.baseUrl) : undefined;
  const data = wantsData(options) ? await readData(document, outline, options) : null;
  const refusal = status >= 400 ? judgeRefusal(document, status) : null;

  const { selection, markdown, anchors, html } = await findContent(document, outline, options);
  let verdict: Verdict = refusal ?? judgePage({ document, selection, markdown, source });
  if (options.selectors.keep.length > 0 && !refusal) verdict = allowForKeep(verdict, markdown);
  const isScripted = source.seeksDoubt && !refusal && options.selectors.keep.length === 0;
  const movesTo = isScripted && !source.rendered ? scriptedRedirect(document, markdown, outline.baseUrl) : null;
  return {
    ...verdict,
    ...(refusal && { explainsStatus: true }),
    title,
    markdown,
    anchors,
    metadata,
    links: outline.links,
    actions: outline.actions,
    next: outline.next,
    hasForm: outline.hasForm,
    robotsTags: outline.robotsTags,
    refresh: refusal ? null : (outline.refresh ?? movesTo),
    ...(isScripted && { doubt: findDoubt(document, markdown, text, outline.baseUrl) }),
    ...(options.extras.includes('html') && { html: html ?? htmlOf(selection, outline.baseUrl) }),
    ...(options.extras.includes('rawHtml') && { rawHtml: text }),
    ...(options.extras.includes('comments') && { comments: commentsOf(document, selection, outline.baseUrl) }),
    ...(images && { images }),
    ...data,
  };
}

async function findContent(
  document: Document,
  { baseUrl, resolved }: Outline,
  options: ExtractOptions,
): Promise<Content> {
  const { keep, drop } = options.selectors;
  const kept =
    keep.length + drop.length > 0
      ? (await import('./apply-selectors.ts')).applySelectors(document, options.selectors)
      : null;
  const chosen = kept ?? (options.wholePage ? document.children : null);
  const whole: Selection = { roots: chosen ?? document.children, skip: new Set() };
  const anchors = new HeadingAnchors();

  if (options.engine === 'postlight') {
    const { readWithPostlight } = await import('./postlight.ts');
    const read = await readWithPostlight(whole, baseUrl, chosen === null);
    anchors.addByText(whole.roots, read.markdown);
    return { selection: whole, ...read, anchors: anchors.found };
  }
  const selection = chosen ? whole : selectContent(document);
  const markdown = toMarkdown(selection.roots, {
    baseUrl,
    resolved,
    skip: selection.skip,
    notesIn: kept ?? document.children,
    onHeading: (heading, at) => anchors.add(heading, at),
  });
  return { selection, markdown, anchors: anchors.found };
}

/** Someone who asks for one price wants a few characters, and has not been given too little. */
function allowForKeep(verdict: Verdict, markdown: string): Verdict {
  const isThin = verdict.outcome === 'little_content' || verdict.outcome === 'needs_javascript';
  if (markdown !== '') return isThin ? { outcome: 'ok', reason: null } : verdict;
  if (verdict.outcome !== 'ok' && verdict.outcome !== 'little_content') return verdict;
  return { outcome: 'little_content', reason: 'The selectors to keep match no text on the page.' };
}
