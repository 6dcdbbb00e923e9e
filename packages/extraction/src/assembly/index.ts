import type { Element } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { decode } from '../decode.ts';
import { resolveHttpUrl } from '../html/resolve-url.ts';
import { sniff } from '../sniff.ts';
import type { Embedded, Source } from '../types.ts';
import { Draft } from './draft.ts';
import { embeddingOf } from './embeddings.ts';
import { placeStreamedParts } from './streamed.ts';
import { openShadowRoots, placeTemplates } from './templates.ts';

const MAX_NESTING = 3;
const MAX_PLACED = 50;
const MOST_SHELL_TEXT = 200;
const OF_THE_FRAME = /^(?:title|meta|base|link|style|noframes)$/;

export interface Assembly {
  html: string;
  /** What the page embeds from its own origin, and the source does not hold. */
  missing: string[];
  /** What it embeds that is no HTML. */
  files: Embedded[];
}

/** Does what a browser would to put a page's parts in their places, as far as that needs no script to be run. */
export function assemble(html: string, { url, embedded = {} }: Pick<Source, 'url' | 'embedded'>): Assembly {
  const origin = URL.parse(url)?.origin;
  const missing = new Set<string>();
  const files = new Set<Embedded>();
  let placed = 0;
  return { html: build(html, [url.split('#', 1)[0]!]).write(), missing: [...missing], files: [...files] };

  /** `within` has the addresses of the documents that it stands in, and last its own. */
  function build(source: string, within: string[]): Draft {
    const draft = new Draft(source);
    const base = resolveHttpUrl(draft.named('base')[0]?.attribs['href'] ?? '', within.at(-1)!) ?? within.at(-1)!;
    placeStreamedParts(draft);
    openShadowRoots(draft);
    placeTemplates(draft);
    for (const element of draft.elements) {
      const shown = within.length <= MAX_NESTING && placed < MAX_PLACED ? contentOf(element, base, within) : undefined;
      if (shown !== undefined)
        draft.replace(draft.outer(element), () => `<div${isShell(shown) ? ' data-scripted' : ''}>${shown}</div>`);
      else if (within.length > 1) fitIntoPage(draft, element, base);
    }
    return draft;
  }

  function contentOf(element: Element, base: string, within: string[]): string | undefined {
    const embedding = embeddingOf(element);
    if (embedding.kind === 'none') return undefined;
    if (embedding.kind === 'inline') return bodyOf(embedding.html, [...within, base], element);

    const address = resolveHttpUrl(embedding.reference, base)?.split('#', 1)[0];
    if (!address || new URL(address).origin !== origin || within.includes(address)) return undefined;
    const file = embedded[address];
    if (file === undefined) missing.add(address);
    if (file === undefined || file === 'unavailable') return undefined;
    if (sniff(file.bytes, file.contentType) !== 'html') return void files.add(file);
    return bodyOf(decode(file, 'html'), [...within, file.url], element);
  }

  function bodyOf(source: string, within: string[], holder: Element): string {
    placed++;
    const draft = build(source, within);
    // Turbo takes only the frame of the same id from the page that it fetches.
    const frame = holder.name === 'turbo-frame' ? draft.byId(holder.attribs['id']) : undefined;
    return draft
      .write(frame && draft.inner(frame))
      .replace(/<!doctype[^<>]*>|<\/?(?:html|head|body|frameset)\b[^<>]*>/gi, '');
  }
}

function isShell(html: string): boolean {
  if (!html.includes('<script')) return false;
  return DomUtils.innerText(parseDocument(html).children).replace(/\s/g, '').length < MOST_SHELL_TEXT;
}

/** An embedded document's links start from its own address, and what it says of itself is not true of the page. */
function fitIntoPage(draft: Draft, element: Element, base: string): void {
  if (OF_THE_FRAME.test(element.name)) return draft.replace(draft.outer(element), () => '');
  for (const key of ['href', 'src']) {
    const address = element.attribs[key] && resolveHttpUrl(element.attribs[key], base);
    if (address) return draft.setAttributes(element, { [key]: address });
  }
}
