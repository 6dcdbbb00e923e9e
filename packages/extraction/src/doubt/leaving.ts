import { withoutAnchor } from '@gleaner/urls/routes';
import { resolveHttpUrl } from '../html/resolve-url.ts';
import type { PageDocument } from '../html/tree-builder.ts';
import { leavesAtOnce } from './code.ts';
import { type Sign, THIN } from './page.ts';
import { scriptsOf } from './scripts.ts';

const SAYS_MOVED = /redirect|has moved|taken to|forwarded|weitergeleitet|redirig/i;
const ORDER =
  /^(?:(?:window|document|top|self)\.)?location(?:(?:\.href)?=(["'])([^"'\\]+)\1|\.(?:replace|assign)\((["'])([^"'\\]+)\3\));?$/;

export const mayLeave: Sign = ({ scripts, markdown, isThin }) => {
  if (!isThin) return undefined;
  const leaves = scripts.inline.some(leavesAtOnce);
  if (!leaves && !SAYS_MOVED.test(markdown)) return undefined;
  return { sign: 'a script that may send its reader elsewhere', strength: leaves ? 'shell' : 'slight' };
};

/** Where a thin page sends its reader, if one of its scripts does nothing else. */
export function scriptedRedirect(document: PageDocument, markdown: string, baseUrl: string): string | null {
  if (markdown.length > THIN) return null;
  for (const code of scriptsOf(document).inline) {
    const order = code.length < THIN ? ORDER.exec(code.trim().replace(/\s*([=();])\s*/g, '$1')) : null;
    if (order) return resolveHttpUrl(withoutAnchor(order[2] ?? order[4]!), baseUrl);
  }
  return null;
}
