import type { Entries, FormatReader } from './entries.ts';

const MAX_LINE_LENGTH = 65_536;
const BARE_URL = /^(?:[-*] +)?(https?:\/\/\S+)$/i;
/** Neither part can run past the start of another link, which keeps the search linear. */
const MARKDOWN_LINK =
  /(!?)\[(?:[^[\]]|\[[^[\]]*\])*\]\( ?(?:<([^<>[]+)>|((?:[^\s()[]|\([^\s()[]*\))+))(?: "[^"[]*")? ?\)/g;

/** Reads a text sitemap, one URL a line, or the Markdown links of an llms.txt. */
export class LineReader implements FormatReader {
  private partial = '';
  private inCode = false;

  constructor(private readonly entries: Entries) {}

  write(text: string): boolean {
    const lines = text.split(/[\r\n]+/);
    lines[0] = this.partial + lines[0];
    this.partial = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    for (const line of lines) this.read(line);
    return true;
  }

  end(): void {
    this.read(this.partial);
  }

  private read(rawLine: string): void {
    if (rawLine === '' || rawLine.length > MAX_LINE_LENGTH) return;
    const line = rawLine.trim();
    if (line.startsWith('```')) this.inCode = !this.inCode;
    if (this.inCode) return;
    const bare = BARE_URL.exec(line)?.[1];
    if (bare) return this.entries.add('pages', bare);
    if (!line.includes('](')) return;
    for (const [, image, bracketed, plain] of line.matchAll(MARKDOWN_LINK)) {
      const location = bracketed ?? plain;
      if (image || !location || location.startsWith('#')) continue;
      this.entries.add(/(?:^|\/)llms\.txt$/.test(location) ? 'sitemaps' : 'pages', location);
    }
  }
}
