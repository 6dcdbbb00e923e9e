import { type Seam, startsNewWord } from './seams.ts';

export const STRONG = 1;
export const EMPHASIS = 2;
export const STRUCK = 4;

/** A stretch of a paragraph with one look. `syntax` is finished Markdown, such as an image; `math` is too. */
export interface Run {
  kind: 'text' | 'code' | 'syntax' | 'math' | 'break';
  text: string;
  /** A sum of `STRONG`, `EMPHASIS` and `STRUCK`. */
  style: number;
  link: string | null;
}

/** Anything but single spaces between visible characters. */
const NEEDS_CLEANING = /[^ -~\xa1-\xac\xae-\u167f\u2010-\u2027\u3001-\ufefe]| {2}/;
/** Control characters, soft hyphens and zero-width spaces. */
const INVISIBLE = /[^\t-\r -~\xa0-\xac\xae-\u200a\u200c-\ufefe\uff00-\uffff]/g;

const NOT_ASCII_TEXT = /[^\n -~]/;

/** Without invisible characters, and with single spaces. Most text only needs its source's lines joined, which is quicker. */
function cleaned(text: string): string {
  if (!NOT_ASCII_TEXT.test(text)) return text.replace(/[\n ]{2,}|\n/g, ' ');
  return text.replace(INVISIBLE, '').replace(/\s{2,}|[^\S ]/g, ' ');
}

/**
 * Collects one paragraph's runs, collapsing white space as a browser does. A space or break is written only when
 * something follows it, and takes only the look that both sides share, so no mark or link begins or ends with one.
 */
export class Runs {
  private runs: Run[] = [];
  private gap: '' | ' ' | '\n' = '';
  style = 0;
  link: string | null = null;
  inCode = false;
  /** Written before whatever comes next: the bullet of a list item in a table cell. */
  marker = '';

  /** How the elements that touch here are joined. */
  private seam: Seam = 'none';
  /** The last two texts added, which are cheaper to look at than the run they have joined. */
  private latest = '';
  private earlier = '';

  get isEmpty(): boolean {
    return this.runs.length === 0;
  }

  get touchesText(): boolean {
    return this.gap === '' && this.runs.length > 0;
  }

  get endsInBreak(): boolean {
    return this.gap === '\n';
  }

  addText(source: string): void {
    const text = NEEDS_CLEANING.test(source) ? cleaned(source) : source;
    const trimmed = text.trim();
    if (text[0] === ' ') this.addSpace();
    // Site builders fill empty paragraphs with a joiner.
    if (trimmed === '' || (trimmed === '\u200d' && (this.isEmpty || this.gap))) return;
    if (this.seam !== 'none' && this.touchesText && this.startsNewWord(trimmed)) this.addSpace();
    this.add(this.inCode ? 'code' : 'text', trimmed);
    if (text[text.length - 1] === ' ') this.addSpace();
  }

  /** Of the seams between nested elements that touch at one place, the firmest counts. */
  raiseSeam(seam: Seam): void {
    if (seam === 'firm' || this.seam === 'none') this.seam = seam;
  }

  addSpace(): void {
    this.gap ||= ' ';
  }

  addBreak(): void {
    this.gap = '\n';
  }

  add(kind: Run['kind'], text: string): void {
    const last = this.runs[this.runs.length - 1];
    // Two formulas that touch would open a displayed one.
    if (kind === 'math' && last?.kind === 'math') this.addSpace();
    const { style, link, gap } = this;
    if (last && gap) {
      const sharedLink = last.link === link ? link : null;
      const withinCode = kind === 'code' && last.kind === 'code' && last.link === link && last.style === style;
      this.append(gap === '\n' ? 'break' : withinCode ? 'code' : 'text', gap, last.style & style, sharedLink);
    }
    if (this.marker) this.append('text', this.marker, 0, null);
    this.gap = this.marker = '';
    this.seam = 'none';
    this.earlier = gap || this.latest;
    this.latest = text;
    this.append(kind, text, style, link);
  }

  /** The runs so far. The look carries on into the next paragraph. */
  take(): Run[] {
    const { runs } = this;
    this.runs = [];
    this.gap = '';
    return runs;
  }

  private startsNewWord(text: string): boolean {
    const { latest, earlier } = this;
    // A unit goes with its number, as in "31|g|Protein".
    const before = latest.length === 1 && /\d$/.test(earlier) && !/\d/.test(latest) ? earlier + latest : latest;
    return !this.inCode && startsNewWord(before, this.seam, text);
  }

  private append(kind: Run['kind'], text: string, style: number, link: string | null): void {
    const last = this.runs[this.runs.length - 1];
    // Two code spans cannot touch, whatever their styles: their backticks would run together.
    const joins =
      last?.kind === kind && last.link === link && (kind === 'code' || (kind === 'text' && last.style === style));
    if (joins) last.text += text;
    else if (!last) this.runs = [{ kind, text, style, link }];
    else this.runs.push({ kind, text, style, link });
  }
}
