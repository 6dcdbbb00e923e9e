import { unescape } from 'node:querystring';
import type { Element } from 'domhandler';
import { closest } from './draft.ts';
import { NOT_TEXT } from './signs.ts';

/** The attribute that says what an element shows. The last four are includes, which a script fetches. */
const SOURCES: Record<string, string> = {
  iframe: 'src',
  frame: 'src',
  embed: 'src',
  object: 'data',
  'turbo-frame': 'src',
  'include-fragment': 'src',
  'zero-md': 'src',
  'md-block': 'src',
};
const INCLUDES = ['w3-include-html', 'data-include', 'include-html'];
const ASIDE = /^(?:noscript|template|nav|aside|footer|dialog)$/;

export type Embedding = { kind: 'inline'; html: string } | { kind: 'address'; reference: string } | { kind: 'none' };

/** What an element shows in its place, if a reader sees that as part of the page. */
export function embeddingOf(element: Element): Embedding {
  const { name, attribs } = element;
  const srcdoc = name === 'iframe' ? attribs['srcdoc'] : undefined;
  const reference = referenceOf(element)?.trim();
  if (
    (!srcdoc && !reference) ||
    isUnseen(element) ||
    closest(element, (each) => ASIDE.test(each.name) || isUnseen(each))
  )
    return { kind: 'none' };
  if (srcdoc) return { kind: 'inline', html: srcdoc };
  const [, parameters, data] = /^data:text\/html([^,]*),(.*)/is.exec(reference!) ?? [];
  if (data) {
    const html = /base64/i.test(parameters!) ? Buffer.from(data, 'base64').toString() : unescape(data);
    return { kind: 'inline', html };
  }
  const isMedia = NOT_TEXT.test(reference!) || NOT_TEXT.test(attribs['type'] ?? '');
  return isMedia ? { kind: 'none' } : { kind: 'address', reference: reference! };
}

function referenceOf({ name, attribs }: Element): string | undefined {
  if (Object.hasOwn(SOURCES, name)) return attribs[SOURCES[name]!] || attribs['data-src'];
  const loadsItself = /^(?:load|revealed|intersect)\b/.test(attribs['hx-trigger'] ?? '') && !attribs['hx-target'];
  return loadsItself ? attribs['hx-get'] : INCLUDES.map((key) => attribs[key]).find(Boolean);
}

function isUnseen({ attribs: { hidden, style = '', width = '', height = '', id = '' } }: Element): boolean {
  // React streams parts in hidden boxes.
  const isHidden = hidden !== undefined && !id.startsWith('S:');
  return isHidden || /display:\s*none/i.test(style) || /^[01](?:px)?$/.test(width) || /^[01](?:px)?$/.test(height);
}
