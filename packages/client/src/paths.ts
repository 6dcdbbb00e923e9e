import { invalidField } from '@gleaner/schema/errors';

/** One part of a path. An empty part, `.` or `..` would address another route: a folder in place of its file. */
export function segment(field: string, text: string): string {
  if (/^\.{0,2}$/.test(text)) throw invalidField(field, 'must not be empty, "." or ".."');
  return encodeURIComponent(text);
}
