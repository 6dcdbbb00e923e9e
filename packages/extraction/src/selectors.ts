import { type CrawlOptions, type FieldError, invalidFields, messageOf } from '@gleaner/schema';
import { load } from 'cheerio/slim';

/** Throws an `invalid` error that names each selector that cheerio cannot run. */
export function checkSelectors(selectors: CrawlOptions['selectors']): void {
  const $ = load('<html><body><p></p></body></html>');
  const errors: FieldError[] = [];
  for (const list of ['keep', 'drop'] as const) {
    for (const [index, selector] of selectors[list].entries()) {
      try {
        // cheerio reads a dangling combinator as if `*` followed, and a blank as matching nothing.
        if (/(^|[^\\][>+~])\s*$/.test(selector)) throw new Error('it is incomplete');
        $.root().find(selector);
      } catch (error) {
        const message = `${JSON.stringify(selector)} is not a CSS selector (${messageOf(error).trim()})`;
        errors.push({ field: `selectors.${list}[${index}]`, message });
      }
    }
  }
  if (errors.length > 0) throw invalidFields(errors);
}
