import type { FieldRule, Fields, FieldValue } from '@gleaner/schema';
import { load } from 'cheerio/slim';
import type { Document, Element } from 'domhandler';
import { isElement } from '../html/nodes.ts';
import { resolveUrl } from '../html/resolve-url.ts';
import { tagSet } from '../html/tags.ts';
import { ruleOf, SELF } from './field-rule.ts';
import { valueText } from './text.ts';

const URL_ATTRIBUTES = tagSet('href src action poster cite data-src');

/** The value of each field: null where nothing matches, or an empty list. */
export function readFields(document: Document, fields: Fields, baseUrl: string): Record<string, FieldValue> {
  const $ = load(document);

  const matchesOf = (scope: Document | Element, { selector, attribute }: FieldRule): Element[] => {
    const self = isElement(scope) ? [scope] : scope.children.filter(isElement);
    const found = selector === SELF ? self : $(scope).find(selector).toArray();
    return attribute ? found.filter(({ attribs }) => Object.hasOwn(attribs, attribute.toLowerCase())) : found;
  };

  const valueOf = (element: Element, rule: FieldRule): FieldValue => {
    if (rule.fields) return readAll(element, rule.fields);
    const attribute = rule.attribute?.toLowerCase();
    if (!attribute) return valueText(element);
    const value = element.attribs[attribute]!.trim();
    return URL_ATTRIBUTES.has(attribute) ? (resolveUrl(value, baseUrl) ?? value) : value;
  };

  const readOne = (scope: Document | Element, rule: FieldRule): FieldValue => {
    const matches = matchesOf(scope, rule);
    if (rule.list) return matches.map((element) => valueOf(element, rule));
    return matches[0] ? valueOf(matches[0], rule) : null;
  };

  const readAll = (scope: Document | Element, named: Fields): Record<string, FieldValue> =>
    Object.fromEntries(Object.entries(named).map(([name, field]) => [name, readOne(scope, ruleOf(field))]));

  return readAll(document, fields);
}
