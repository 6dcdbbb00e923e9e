import type { FieldRule } from '@gleaner/schema';

/** The selector for the element of the field around this one. */
export const SELF = ':scope';

/** An `@` that is escaped is part of a class name, as in Tailwind's `.\@container`. */
const ATTRIBUTE = /(?<!\\)@([\w:.-]+)$/;

/** Spells out the short form, `SELECTOR@ATTRIBUTE`, in which either part may be missing. */
export function ruleOf(field: string | FieldRule): FieldRule {
  const rule = typeof field === 'string' ? { selector: field } : field;
  const short = rule.attribute || rule.fields ? null : ATTRIBUTE.exec(rule.selector);
  return short ? { ...rule, selector: rule.selector.slice(0, short.index).trim() || SELF, attribute: short[1] } : rule;
}
