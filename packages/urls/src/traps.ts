import { isFarCalendarPage } from './calendar.ts';
import { MAX_URL_LENGTH } from './start-url.ts';

const MAX_SEGMENTS = 32;
const MAX_PARAMETERS = 64;
/** Source trees name a project up to four times in one path; tiles and dates repeat a number more often. */
const MAX_SAME_NAME = 4;
const MAX_SAME_NUMBER = 7;
/** Marks of a URL that was escaped again on every hop. */
const ESCAPED_OVER_AND_OVER = /%(?:25){4}|(?:amp(?:;|%3B)){3}/i;

function countOf(items: string[], item: string): number {
  return items.reduce((count, other) => count + Number(other === item), 0);
}

/** A relative link on a server that answers every path gives `/a/b/a/b/a/b/…`. */
function pathRepeats(segments: string[]): boolean {
  if (segments.length <= MAX_SAME_NAME) return false;
  const overused = segments.some((segment) => {
    const count = countOf(segments, segment);
    return count > MAX_SAME_NAME && (count > MAX_SAME_NUMBER || !/^\d+$/.test(segment));
  });
  if (overused) return true;
  for (let period = 2; period * 3 <= segments.length; period++) {
    let run = 0;
    for (let index = period; index < segments.length; index++) {
      run = segments[index] === segments[index - period] ? run + 1 : 0;
      if (run === period * 2) return true;
    }
  }
  return false;
}

/** A page that links to its own URL plus a parameter, or with its own URL as a parameter. */
function queryGrows(search: string): boolean {
  if (ESCAPED_OVER_AND_OVER.test(search)) return true;
  const parameters = search.slice(1).split(/[&?]/).filter(Boolean);
  if (parameters.length > MAX_PARAMETERS || search.split('?').length > 5) return true;
  // Forms send arrays as `field[]=`, where equal entries are ordinary.
  const single = parameters.filter((parameter) => !/(?:\]|%5D)=/i.test(parameter));
  return single.some((parameter) => countOf(single, parameter) > 2);
}

/** Whether the URL alone shows that it belongs to an endless family. When in doubt it is a page. */
export function isTrap(url: URL): boolean {
  const { pathname, search } = url;
  if (pathname.length + search.length > MAX_URL_LENGTH / 2) return true;
  const segments = pathname.slice(1).split('/');
  if (segments.length > MAX_SEGMENTS || pathRepeats(segments)) return true;
  return (search !== '' && queryGrows(search)) || isFarCalendarPage(pathname + search);
}
