import { type CrawlOptions, type FieldError, type Fields, invalidFields, messageOf } from '@gleaner/schema';
import { load } from 'cheerio/slim';
import { ruleOf } from './data/field-rule.ts';

/** A selector, after the path of the request's field that holds it. */
type Named = [field: string, selector: string];

/** Throws an `invalid` error that names each selector that cheerio cannot run. */
export function checkSelectors(selectors: CrawlOptions['selectors'], fields: Fields | null = null): void {
  const $ = load('<html><body><p></p></body></html>');
  const listed = (['keep', 'drop'] as const).flatMap((list) =>
    selectors[list].map((selector, index): Named => [`selectors.${list}[${index}]`, selector]),
  );
  const errors: FieldError[] = [];
  for (const [field, selector] of [...listed, ...selectorsOf(fields ?? {}, 'fields')]) {
    try {
      // cheerio reads a dangling combinator as if `*` followed, and a blank as matching nothing.
      if (/(^|[^\\][>+~])\s*$/.test(selector)) throw new Error('it is incomplete');
      if (/::(text|attr)\b|^\.?\/\//.test(selector))
        throw new Error('text needs no suffix, and `@NAME` reads an attribute; XPath is not read');
      $.root().find(selector);
    } catch (error) {
      errors.push({ field, message: `${JSON.stringify(selector)} is not a CSS selector (${messageOf(error).trim()})` });
    }
  }
  if (errors.length > 0) throw invalidFields(errors);
}

function selectorsOf(fields: Fields, path: string): Named[] {
  return Object.entries(fields).flatMap(([name, field]): Named[] => {
    const rule = ruleOf(field);
    return [[`${path}.${name}`, rule.selector], ...selectorsOf(rule.fields ?? {}, `${path}.${name}.fields`)];
  });
}
