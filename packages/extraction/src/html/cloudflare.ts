import type { Document } from 'domhandler';
import { decodeHTMLAttribute } from 'entities/decode';
import { newText } from './new-nodes.ts';
import { visit } from './nodes.ts';
import type { Attributes } from './tokenize.ts';

const PROTECTED_LINK = /\/cdn-cgi\/l\/email-protection#(.*)/;
const CIPHER = /^(?:[\da-f]{2}){2,}$/i;

/** Whether a tag holds an address that Cloudflare hid, as its text or as its target. */
export function hidesAddress(name: string, attributes: Attributes): boolean {
  if (name !== 'a' && name !== 'span' && name !== 'template') return false;
  return attributes['data-cfemail'] !== undefined || attributes.href?.includes('/email-protection#') === true;
}

/**
 * Cloudflare swaps whatever looks like an e-mail address, such as `tides@2.1.0` in a command, for "[email protected]",
 * and a script swaps it back. This does the script's work.
 */
export function revealAddresses(document: Document): void {
  visit(document.children, (element) => {
    if (!hidesAddress(element.name, element.attribs)) return;
    const { href = '', 'data-cfemail': cipher = '' } = element.attribs;
    const target = decipher(PROTECTED_LINK.exec(href)?.[1] ?? '');
    if (target !== null) element.attribs.href = `mailto:${target}`;
    const address = decipher(cipher);
    if (address === null) return;
    element.children = [Object.assign(newText(address), { parent: element })];
    // The stand-in's own link leads to Cloudflare's explanation.
    if (target === null) delete element.attribs.href;
    if (element.name === 'template') element.name = 'span';
  });
}

/** The first byte is the key, and each other is a byte of the page's source XORed with it. */
function decipher(hex: string): string | null {
  if (!CIPHER.test(hex)) return null;
  const bytes = Buffer.from(hex, 'hex');
  return decodeHTMLAttribute(Buffer.from(bytes.subarray(1).map((byte) => byte ^ bytes[0]!)).toString());
}
