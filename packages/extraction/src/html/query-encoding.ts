// This import also loads the encoders of Chinese, Japanese and Korean.
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import type { Attributes, TokenHandler } from './tokenize.ts';

/** The query of a relative, http or https URL. Those of other schemes, such as mailto, are always in UTF-8. */
const QUERY = /^(\s*(?:https?:|(?![a-z][a-z\d+.-]*:|\s))[^?#]*\?)([^#]*)/i;
const NOT_ASCII = /[^\t\n\r -~]+/g;

/**
 * A browser sends a link's query in the page's encoding, and the rest of it in UTF-8 (WHATWG URL 4.4, "query state").
 * Node's parser knows only UTF-8, so the handler is given links whose queries are already percent-encoded.
 */
export function withQueriesIn(encoding: string | undefined, handler: TokenHandler): TokenHandler {
  if (!encoding || normalizeEncoding(encoding)?.startsWith('utf-')) return handler;
  const encode = (text: string): string => percentEncodeAfterEncoding(encoding, text, ` "#'<>`);
  const encodeQuery = (_: string, start: string, query: string): string => start + query.replace(NOT_ASCII, encode);
  return {
    ...(handler.tags && { tags: handler.tags }),
    get wantsText() {
      return handler.wantsText;
    },
    open(name, attributes, selfClosing) {
      for (const key of urlKeysOf(attributes)) {
        if (attributes[key]?.includes('?')) attributes[key] = attributes[key].replace(QUERY, encodeQuery);
      }
      handler.open(name, attributes, selfClosing);
    },
    close: (name) => handler.close(name),
    text: (text) => handler.text(text),
  };
}

function urlKeysOf(attributes: Attributes): string[] {
  return attributes['http-equiv']?.trim().toLowerCase() === 'refresh' ? ['content'] : ['href', 'src'];
}
