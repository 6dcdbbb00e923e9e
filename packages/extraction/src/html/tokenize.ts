import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { codeAt, nameAt } from './names.ts';

export type Attributes = Record<string, string>;

/** Receives a page's tags and text in source order. Names are in lower case, and entities are decoded. */
export interface TokenHandler {
  /** If given, only these tags are reported, and the attributes of the others are never built. */
  readonly tags?: ReadonlySet<string>;
  /** While false, text is neither cut out nor decoded. */
  readonly wantsText: boolean;
  open(name: string, attributes: Attributes, selfClosing: boolean): void;
  close(name: string): void;
  text(text: string): void;
  comment?(text: string): void;
}

const [SPACE, BANG, QUOTE, APOSTROPHE, SLASH, EQUALS, GREATER_THAN, QUESTION] = [32, 33, 34, 39, 47, 61, 62, 63];

/** Shared by every tag that has none, as most in a long table are. */
const NO_ATTRIBUTES: Attributes = Object.freeze({});
/** The elements that hold no markup, and what ends each. */
const RAW_TEXT = new Map(
  ['script', 'style', 'xmp', 'title', 'textarea'].map((name) => [name, new RegExp(`</${name}[>\\t\\n\\f\\r ]`, 'gi')]),
);

const isSpace = (code: number): boolean =>
  code <= SPACE && (code === SPACE || code === 10 || code === 9 || code === 13 || code === 12);
const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/**
 * WHATWG HTML 13.2.5, for a page that is all there. Most of a page is scripts, text and attribute values, which the
 * native search crosses many times faster than a state machine such as htmlparser2's.
 */
export class Tokenizer {
  /** While the handler has a token, it lies from `start` up to `at`. */
  start = 0;
  at = 0;
  private readonly end: number;

  constructor(
    private readonly html: string,
    private readonly handler: TokenHandler,
  ) {
    this.end = html.length;
  }

  read(): void {
    let textStart = 0;
    while ((this.at = this.find('<', this.at)) < this.end) {
      const code = codeAt(this.html, this.at + 1);
      const isEndTag = code === SLASH && codeAt(this.html, this.skipSpace(this.at + 2)) !== GREATER_THAN;
      if (!isLetter(code) && !isEndTag && code !== BANG && code !== QUESTION) {
        this.at++;
        continue;
      }
      this.reportText(textStart, true);
      this.start = this.at;
      if (isEndTag) this.readEndTag();
      else if (isLetter(code)) this.readStartTag();
      else this.readComment();
      textStart = this.at;
    }
    this.reportText(textStart, true);
  }

  private readStartTag(): void {
    const start = this.at + 1;
    this.at = this.endOfName(start, SLASH);
    const name = nameAt(this.html, start, this.at);
    const isWanted = this.handler.tags?.has(name) !== false;
    let attributes = NO_ATTRIBUTES;
    let selfClosing = false;
    for (;;) {
      this.at = this.skipSpace(this.at);
      // A tag that the page's end cuts off is dropped.
      if (this.at >= this.end) return;
      const code = codeAt(this.html, this.at);
      if (code === GREATER_THAN) break;
      selfClosing = code === SLASH;
      if (selfClosing) this.at++;
      else if (!isWanted) this.readAttribute(null);
      else this.readAttribute(attributes === NO_ATTRIBUTES ? (attributes = {}) : attributes);
    }
    this.at++;
    if (isWanted) this.handler.open(name, attributes, selfClosing);
    if (!selfClosing) this.readRawText(name);
  }

  /** Of two attributes with one name, the first counts. */
  private readAttribute(attributes: Attributes | null): void {
    const { html } = this;
    const start = this.at;
    const nameEnd = this.endOfName(start + 1, EQUALS);
    let valueStart = (this.at = this.skipSpace(nameEnd));
    let valueEnd = valueStart;
    if (codeAt(html, this.at) === EQUALS) {
      valueStart = this.skipSpace(this.at + 1);
      const quote = codeAt(html, valueStart);
      const isQuoted = quote === QUOTE || quote === APOSTROPHE;
      valueEnd = isQuoted ? this.find(quote === QUOTE ? '"' : "'", ++valueStart) : this.endOfWord(valueStart);
      this.at = isQuoted ? valueEnd + 1 : valueEnd;
    }
    if (!attributes) return;
    const name = nameAt(html, start, nameEnd);
    if (Object.hasOwn(attributes, name)) return;
    const value = html.slice(valueStart, valueEnd);
    attributes[name] = value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  private readRawText(name: string): void {
    const endTag = RAW_TEXT.get(name);
    if (!endTag) return;
    const start = (endTag.lastIndex = this.at);
    this.at = endTag.exec(this.html)?.index ?? this.end;
    this.reportText(start, name === 'title' || name === 'textarea');
  }

  private readEndTag(): void {
    const { html } = this;
    const start = this.skipSpace(this.at + 2);
    const end = this.endOfWord(start);
    this.at = (codeAt(html, end) === GREATER_THAN ? end : this.find('>', end)) + 1;
    if (end >= this.end || !isLetter(codeAt(html, start))) return;
    const name = nameAt(html, start, codeAt(html, end - 1) === SLASH ? end - 1 : end);
    if (this.handler.tags?.has(name) !== false) this.handler.close(name);
  }

  /** A doctype, `<?xml` and `<![CDATA[` are comments that end at the next `>`. */
  private readComment(): void {
    const isProper = this.html.startsWith('<!--', this.at);
    const closing = isProper ? '-->' : '>';
    const end = this.find(closing, this.at + 2);
    this.at = end + closing.length;
    if (isProper) this.handler.comment?.(this.html.slice(this.start + '<!--'.length, end));
  }

  private reportText(start: number, hasEntities: boolean): void {
    if (start >= this.at || !this.handler.wantsText) return;
    this.start = start;
    const text = this.html.slice(start, this.at);
    this.handler.text(hasEntities && text.includes('&') ? decodeHTML(text) : text);
  }

  /** This and the rest give an offset, which is the page's end at most. */
  private find(text: string, from: number): number {
    const found = this.html.indexOf(text, from);
    return found < 0 ? this.end : found;
  }

  private skipSpace(from: number): number {
    let at = from;
    while (at < this.end && isSpace(codeAt(this.html, at))) at++;
    return at;
  }

  /** A name ends at a space, `/`, `>` or this `stop`. */
  private endOfName(from: number, stop: number): number {
    for (let at = from; at < this.end; at++) {
      const code = codeAt(this.html, at);
      if (code <= GREATER_THAN && (code === GREATER_THAN || code === stop || code === SLASH || isSpace(code)))
        return at;
    }
    return this.end;
  }

  private endOfWord(from: number): number {
    for (let at = from; at < this.end; at++) {
      const code = codeAt(this.html, at);
      if (code === GREATER_THAN || isSpace(code)) return at;
    }
    return this.end;
  }
}

export function tokenize(html: string, handler: TokenHandler): void {
  new Tokenizer(html, handler).read();
}
