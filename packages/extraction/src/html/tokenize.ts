import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { nameAt } from './names.ts';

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
}

/** The private members of htmlparser2's tokenizer that `PageTokenizer` builds on. */
interface TokenizerInternals extends Pick<Tokenizer, 'write' | 'end'> {
  buffer: string;
  index: number;
  cbs: TokenizerCallbacks;
  /** Whether the tag being read holds raw text. */
  isSpecial: boolean;
  stateInDeclaration(code: number): void;
  stateInTagName(code: number): void;
  stateInClosingTagName(code: number): void;
  stateBeforeAttributeName(code: number): void;
  stateInAttributeName(code: number): void;
}

const Base = Tokenizer as unknown as new (...args: ConstructorParameters<typeof Tokenizer>) => TokenizerInternals;

const [SPACE, QUOTE, SLASH, EQUALS, GREATER_THAN] = [0x20, 0x22, 0x2f, 0x3d, 0x3e];

/** Takes the whole page in one `write`, and must be told not to decode entities. */
export class PageTokenizer extends Base {
  /** Most of a page is scripts, text and attribute values, which the native search crosses many times faster. */
  fastForwardTo(code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  }

  /** In HTML, `<![CDATA[` ends at the next `>` (WHATWG HTML 13.2.5.42). Waiting for `]]>` can swallow the page. */
  stateCDATASequence(code: number): void {
    this.stateInDeclaration(code);
  }

  override stateInTagName(): void {
    super.stateInTagName(this.skipName());
  }

  override stateInClosingTagName(): void {
    super.stateInClosingTagName(this.skipName());
  }

  override stateBeforeAttributeName(code: number): void {
    while (code === SPACE && this.readPlainAttribute()) code = this.buffer.charCodeAt(this.index);
    super.stateBeforeAttributeName(code);
  }

  /** Nearly every attribute is ` name="value"`. This reads one in a single step, and leaves any other alone. */
  private readPlainAttribute(): boolean {
    const { buffer, cbs } = this;
    const start = ++this.index;
    const isQuoted = this.skipName() === EQUALS && this.index > start && buffer.charCodeAt(this.index + 1) === QUOTE;
    const nameEnd = this.index;
    const end = isQuoted ? buffer.indexOf('"', nameEnd + 2) : -1;
    this.index = end < 0 ? start - 1 : end + 1;
    if (end < 0) return false;
    cbs.onattribname(start, nameEnd);
    cbs.onattribdata(nameEnd + 2, end);
    cbs.onattribend(QuoteType.Double, end + 1);
    return true;
  }

  override stateInAttributeName(): void {
    super.stateInAttributeName(this.skipName());
  }

  /** Moves to the first character that may end a name, and gives it. That spares a turn of the main loop for each. */
  private skipName(): number {
    const { buffer } = this;
    let { index } = this;
    let code = buffer.charCodeAt(index);
    while (index < buffer.length - 1 && (code > GREATER_THAN || (code > SPACE && code < EQUALS && code !== SLASH)))
      code = buffer.charCodeAt(++index);
    this.index = index;
    return code;
  }
}

/** Shared by every tag that has none, as most in a long table are. */
const NO_ATTRIBUTES: Attributes = Object.freeze({});
const UNDECODED = new Set(['script', 'style', 'xmp']);
const RAW_TEXT = new Set([...UNDECODED, 'title', 'textarea']);

/** Turns the tokenizer's offsets into names, attributes and text. */
class TokenReader implements TokenizerCallbacks {
  readonly tokenizer = new PageTokenizer({ decodeEntities: false }, this);
  private tag = '';
  private attributes: Attributes | null = null;
  private attribute = '';
  /** As bits, for the tag's attributes so far. A name of a new length needs no look-up to prove that it is new. */
  private nameLengths = 0;
  private value = '';
  private undecoded = false;

  constructor(
    private readonly html: string,
    private readonly handler: TokenHandler,
  ) {}

  onopentagname(start: number, end: number): void {
    this.tag = nameAt(this.html, start, end);
    this.attributes = this.handler.tags?.has(this.tag) === false ? null : NO_ATTRIBUTES;
    // The tokenizer mistakes `<tmp>` for `<xmp>`.
    this.tokenizer.isSpecial &&= RAW_TEXT.has(this.tag);
  }

  onattribname(start: number, end: number): void {
    if (this.attributes === NO_ATTRIBUTES) {
      this.attributes = {};
      this.nameLengths = 0;
    }
    if (this.attributes) this.attribute = nameAt(this.html, start, end);
  }

  onattribdata(start: number, end: number): void {
    if (this.attributes) this.value = this.html.slice(start, end);
  }

  onattribend(): void {
    if (!this.attributes) return;
    const lengthBit = 1 << this.attribute.length;
    const isRepeated = (this.nameLengths & lengthBit) !== 0 && Object.hasOwn(this.attributes, this.attribute);
    this.nameLengths |= lengthBit;
    if (!isRepeated)
      this.attributes[this.attribute] = this.value.includes('&') ? decodeHTMLAttribute(this.value) : this.value;
    this.value = '';
  }

  onopentagend(): void {
    this.undecoded = this.tokenizer.isSpecial && UNDECODED.has(this.tag);
    if (this.attributes) this.handler.open(this.tag, this.attributes, false);
  }

  onselfclosingtag(): void {
    if (this.attributes) this.handler.open(this.tag, this.attributes, true);
  }

  onclosetag(start: number, end: number): void {
    this.undecoded = false;
    const name = nameAt(this.html, start, this.html[end - 1] === '/' ? end - 1 : end);
    if (this.handler.tags?.has(name) !== false) this.handler.close(name);
  }

  ontext(start: number, end: number): void {
    // A page that is cut off inside a tag reports a start of -1.
    if (!this.handler.wantsText || start < 0) return;
    const text = this.html.slice(start, end);
    this.handler.text(this.undecoded || !text.includes('&') ? text : decodeHTML(text));
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}

export function tokenize(html: string, handler: TokenHandler): void {
  const { tokenizer } = new TokenReader(html, handler);
  tokenizer.write(html);
  tokenizer.end();
}
