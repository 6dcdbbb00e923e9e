import { MAX_URL_LENGTH } from '@gleaner/urls';
import { Parser } from 'htmlparser2';
import type { Entries, FormatReader, SitemapBatch } from './entries.ts';

/** No format nests this deep, and the parser's cost for each tag grows with the depth. */
const MAX_DEPTH = 64;
/** Elements whose text is a location, by their last three names. */
const LOCATIONS = new Map<string, keyof SitemapBatch>([
  ['urlset url loc', 'pages'],
  ['sitemapindex sitemap loc', 'sitemaps'],
  ['channel item link', 'pages'],
  ['rdf item link', 'pages'],
]);
/** Locations must be absolute. Paths and file names are plain enough to forgive; other text is no URL at all. */
const LOCATION = /^(?:https?:\/\/|\.{0,2}\/)|^[\w-]+(?:\/\S*|\.(?:xml|html?|php)\b\S*)$/i;

interface Element {
  prefix: string;
  name: string;
  base: string;
  /** Set if the element's text is a location. */
  kind?: keyof SitemapBatch | undefined;
}

/** Reads URL sets, sitemap indexes, RSS and Atom. */
export class XmlReader implements FormatReader {
  private readonly open: Element[] = [];
  private text = '';
  private stopped = false;
  private readonly parser = new Parser(
    {
      onopentag: (name, attributes) => this.enter(name, attributes),
      ontext: (text) => this.gather(text),
      onclosetag: () => this.leave(),
    },
    { xmlMode: true, lowerCaseTags: true },
  );

  constructor(private readonly entries: Entries) {}

  write(text: string): boolean {
    if (!this.stopped) this.parser.write(text);
    return !this.stopped;
  }

  /** Ending the parser would close what is still open, and pass half a location for a whole one. */
  end(): void {}

  private enter(tag: string, attributes: Record<string, string>): void {
    const parent = this.open.at(-1);
    if (this.open.length >= MAX_DEPTH || (!parent && tag === 'html')) {
      this.stopped = true;
      this.parser.pause();
    }
    const colon = tag.indexOf(':');
    const element: Element = {
      prefix: tag.slice(0, colon + 1),
      name: tag.slice(colon + 1),
      base: baseOf(attributes['xml:base'], parent?.base ?? this.entries.sitemapUrl),
    };
    // Another prefix is another vocabulary: `image:loc` is no page.
    if (parent?.prefix === element.prefix && (element.name === 'loc' || element.name === 'link')) {
      const place = `${this.open.at(-2)?.name} ${parent.name} ${element.name}`;
      const { href, rel = 'alternate' } = attributes;
      if (place === 'feed entry link' && href && rel === 'alternate') this.entries.add('pages', href, element.base);
      element.kind = LOCATIONS.get(place);
      this.text = '';
    }
    this.open.push(element);
  }

  private gather(text: string): void {
    if (this.open.at(-1)?.kind && this.text.length <= 2 * MAX_URL_LENGTH) this.text += text;
  }

  private leave(): void {
    const element = this.open.pop();
    if (!element?.kind || this.text.length > 2 * MAX_URL_LENGTH) return;
    const location = this.text.trim();
    if (LOCATION.test(location)) this.entries.add(element.kind, location, element.base);
  }
}

function baseOf(declared: string | undefined, inherited: string): string {
  const base = declared && URL.parse(declared, inherited)?.href;
  return base && base.length <= MAX_URL_LENGTH ? base : inherited;
}
