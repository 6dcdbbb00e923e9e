import { type CheerioAPI, load } from 'cheerio/slim';
import { decode } from './decode.ts';
import { parseHtml } from './html/parse.ts';
import type { Source } from './types.ts';

/** The whole page, for CSS selectors. */
export const queryOf = (source: Source): CheerioAPI => load(parseHtml(decode(source, 'html')));
