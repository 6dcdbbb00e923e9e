import { parseCrawlRequest, type CrawlRequestInput } from '@gleaner/schema';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parseHtml } from '../src/html/parse.ts';
import { extract, type Extraction, type Source } from '../src/index.ts';
import { toMarkdown } from '../src/markdown/index.ts';

export const PAGE_URL = 'https://site.test/docs/page';

export interface MarkdownNode {
  type: string;
  value?: string;
  url?: string;
  alt?: string | null;
  lang?: string | null;
  children?: MarkdownNode[];
  position?: Record<'start' | 'end', { column: number; offset?: number }>;
}

export function markdownOf(html: string): string {
  return toMarkdown(parseHtml(html).children, { baseUrl: PAGE_URL });
}

export function extractBody(
  body: string | Uint8Array,
  options: Partial<CrawlRequestInput> = {},
  source: Partial<Source> = {},
): Promise<Extraction> {
  const bytes = typeof body === 'string' ? Buffer.from(body) : body;
  return extract(
    { bytes, url: PAGE_URL, contentType: 'text/html', ...source },
    parseCrawlRequest({ urls: [PAGE_URL], ...options }),
  );
}

/** Markdown as an independent GFM parser understands it. */
export function parseMarkdown(markdown: string): MarkdownNode {
  return fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
}

/** The HTML that a reader of the page's Markdown would get, without line feeds between tags. */
export function roundTrip(html: string): string {
  const options = {
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
  };
  return micromark(markdownOf(html), options).replace(/\n(?=<(?!\/code))|(?<=>)\n/g, '');
}

export function nodesOf(node: MarkdownNode, type: string): MarkdownNode[] {
  return [...(node.type === type ? [node] : []), ...(node.children ?? []).flatMap((child) => nodesOf(child, type))];
}

export function found(html: string, type: string): MarkdownNode[] {
  return nodesOf(parseMarkdown(markdownOf(html)), type);
}

const PHRASES = new Set(['paragraph', 'heading', 'tableCell', 'strong', 'emphasis', 'delete', 'link']);

export function plainText(node: MarkdownNode): string {
  if (node.type === 'break' || node.value === '<br>') return '\n';
  return node.value ?? (node.children ?? []).map(plainText).join(PHRASES.has(node.type) ? '' : '\n');
}

export function tableOf(html: string): string[][] {
  return found(html, 'tableRow').map((row) => row.children!.map(plainText));
}

export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
}
