import type { Element } from 'domhandler';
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
const JSON_LD_TYPE = /"@type"\s*:\s*\[?\s*"(\w{1,40})"/g;

/** What a page says of itself in its title, meta tags and JSON-LD. */
export interface Declared {
  title: string;
  description: string;
  /** The genres named by `og:type` and the generator. */
  metaGenres: number;
  schemaGenres: number;
  hasPublishedTime: boolean;
}

export function readDeclared(declarations: Element[]): Declared {
  const declared: Declared = { title: '', description: '', metaGenres: 0, schemaGenres: 0, hasPublishedTime: false };
  const types = new Set<string>();
  for (const element of declarations) {
    const { type, property, name, content = '' } = element.attribs;
    if (element.name === 'title') declared.title ||= ownText(element);
    else if (type?.toLowerCase() === 'application/ld+json') {
      for (const match of ownText(element).matchAll(JSON_LD_TYPE)) types.add(match[1]!);
    } else if (content !== '') {
      const key = (property ?? name)?.toLowerCase();
      if (key === 'og:title') declared.title = content;
      else if (key === 'description' || key === 'og:description') declared.description ||= content;
      else if (key === 'og:type' || key === 'generator') declared.metaGenres |= genresOf(content);
      else if (key === 'article:published_time') declared.hasPublishedTime = true;
    }
  }
  for (const type of types) declared.schemaGenres |= genresOf(type);
  return declared;
}

function genresOf(type: string): number {
  return SCHEMA_TYPES.reduce((genres, [pattern, genre]) => (pattern.test(type) ? genres | genre : genres), 0);
}
