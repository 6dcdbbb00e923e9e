import type { Element } from 'domhandler';
import { decodeHTML } from 'entities/decode';
import { ownText } from '../nodes.ts';

/** Kinds of page, as bits. */
export const Genre = { ARTICLE: 1, NEWS: 2, PRODUCT: 4, COLLECTION: 8, DISCUSSION: 16, SERVICE: 32 } as const;

const SCHEMA_TYPES: [RegExp, number][] = [
  [/article|blogposting/i, Genre.ARTICLE],
  [/newsarticle/i, Genre.NEWS],
  [/^product/i, Genre.PRODUCT],
  [/^(?:collectionpage|itemlist|product\.group)/i, Genre.COLLECTION],
  [/discussion|qapage|discourse|phpbb|vbulletin/i, Genre.DISCUSSION],
  [/service|business/i, Genre.SERVICE],
];
/** JSON-LD is often malformed, so its few fields of interest are matched and not parsed. */
const JSON_LD_FIELD = /"(@type|headline|articleBody|description)"\s*:\s*(?:\[\s*)?"((?:[^"\\]|\\.){1,20000})/g;
const JSON_ESCAPE = /\\(?:u([\da-f]{4})|(.))/gi;
const MOST_TEXT = 20_000;

/** What a page says of itself in its title, meta tags and JSON-LD. */
export interface Declared {
  /** From Open Graph, or else the `title` element, which is `tabTitle`. */
  title: string;
  tabTitle: string;
  /** From JSON-LD. */
  headline: string;
  siteName: string;
  /** From `og:url`. */
  address: string;
  description: string;
  /** From JSON-LD: the text of the article, and the descriptions of whatever the page is about. */
  articleBody: string;
  schemaDescriptions: string;
  /** The genres named by `og:type`, the generator and JSON-LD. */
  genres: number;
}

export function readDeclared(declarations: Element[]): Declared {
  const declared: Declared = {
    title: '',
    tabTitle: '',
    headline: '',
    siteName: '',
    address: '',
    description: '',
    articleBody: '',
    schemaDescriptions: '',
    genres: 0,
  };
  const types = new Set<string>();
  for (const element of declarations) {
    const { type, property, name, content = '' } = element.attribs;
    if (element.name === 'title') declared.tabTitle ||= ownText(element);
    else if (type?.toLowerCase() === 'application/ld+json') {
      for (const [, field, value = ''] of ownText(element).matchAll(JSON_LD_FIELD)) {
        if (field === '@type') types.add(value);
        else if (field === 'headline') declared.headline ||= decodeHTML(unescape(value));
        else if (field === 'articleBody') declared.articleBody ||= unescape(value);
        else if (declared.schemaDescriptions.length < MOST_TEXT) declared.schemaDescriptions += ` ${unescape(value)}`;
      }
    } else if (content !== '') {
      const key = (property ?? name)?.toLowerCase();
      if (key === 'og:title') declared.title = content;
      else if (key === 'og:site_name') declared.siteName = content;
      else if (key === 'og:url') declared.address = content;
      else if (key === 'description' || key === 'og:description') declared.description ||= content;
      else if (key === 'og:type' || key === 'generator') types.add(content);
    }
  }
  declared.title ||= declared.tabTitle;
  for (const type of types) declared.genres |= genresOf(type);
  return declared;
}

function unescape(json: string): string {
  return json.replace(JSON_ESCAPE, (_, hex?: string, sign = '') => {
    if (hex) return String.fromCharCode(parseInt(hex, 16));
    return /[a-z]/.test(sign) ? ' ' : sign;
  });
}

function genresOf(type: string): number {
  return SCHEMA_TYPES.reduce((genres, [pattern, genre]) => (pattern.test(type) ? genres | genre : genres), 0);
}
