import { expect, test } from '@jest/globals';
import { isTrap } from '../src/traps.ts';

const YEAR = new Date().getUTCFullYear();
const at = (link: string): URL => new URL(link, 'https://a.test');

/** How many pages a crawl without a depth limit finds, counted up to 2,000. */
function walk(start: string, linksOf: (url: URL) => string[]): number {
  const seen = new Set([at(start).href]);
  for (const href of seen) {
    if (seen.size > 2000) break;
    for (const link of linksOf(new URL(href))) if (!isTrap(new URL(link, href))) seen.add(new URL(link, href).href);
  }
  return seen.size;
}

test.each<[string, (url: URL) => string[]]>([
  ['one relative link', () => ['more/']],
  ['two relative links', () => ['a/', 'b/']],
  ['a relative link of three folders', () => ['a/b/c/']],
  ['a new folder each time', (url) => [`n${url.href.length}/`]],
  ['a doubled slash', (url) => [`${url.href}/`]],
  ['a repeated parameter', (url) => [`${url.search || '?'}&sort=up`, `${url.search || '?'}&sort=down`]],
  ['a new parameter each time', (url) => [`${url.search || '?'}&p${url.href.length}=1`]],
  ['its own URL as a parameter', (url) => [`/login?next=${encodeURIComponent(url.pathname + url.search)}`]],
  ['its own URL, unescaped', (url) => [`/login?next=${url.pathname}${url.search}`]],
])('a site whose pages all link to %s ends by itself', (_name, linksOf) => {
  expect(walk('/', linksOf)).toBeLessThan(300);
});

test.each<[string, (year: number, month: string) => string]>([
  ['/calendar/YYYY/M', (year, month) => `/calendar/${year}/${Number(month)}`],
  ['/cal?month=YYYY-MM', (year, month) => `/cal?month=${year}-${month}`],
  ['/calendar.php?y=&m=', (year, month) => `/calendar.php?y=${year}&m=${month}`],
  ['/ical?date=YYYYMMDD', (year, month) => `/ical?date=${year}${month}01`],
  ['/kalender/YYYY', (year) => `/kalender/${year}/`],
])('the calendar %s is closed in both directions, and open around today', (_name, link) => {
  const years = [YEAR - 31, YEAR - 3, YEAR, YEAR + 2, YEAR + 3, YEAR + 500];
  expect(years.map((year) => isTrap(at(link(year, '05'))))).toEqual([true, false, false, false, true, true]);
});

test.each([`/${YEAR + 3}/01/`, `/events/${YEAR + 70}-01-31`, `/view?year=${YEAR + 40}&month=2`])(
  'the future date in %s is a trap',
  (link) => {
    expect(isTrap(at(link))).toBe(true);
  },
);

test.each([
  '/api/java.base/java/util/concurrent/class-use/Future.html',
  '/api/java.base/java/util/Calendar.html',
  '/serde/serde/tree/main/serde/src/serde/lib.rs',
  '/archive/1851/09/18/',
  '/council/agenda/1988-05-12',
  `/agenda/${YEAR + 4}`,
  '/2011/11/11/11/11/',
  '/tiles/0/0/0/0/0.png',
  `/issues/${YEAR + 4}`,
  `/events/${YEAR + 4}`,
  `/calendar/event/${YEAR + 40}`,
  `/rfc/${YEAR + 4}/1`,
  `/plans/${YEAR + 4}/01/roadmap`,
  `/eclipses/${YEAR + 18}/08/12`,
  '/calendar/1999/05/summer-fair-report',
  '/search?tag=a&tag=b&tag=c&tag=d&op[]=and&op[]=and&op[]=and',
  '/login?next=%2Fa%3Fq%3D100%2525',
  '/list?page=40000',
  `/wiki/${'語'.repeat(250)}`,
])('the real page %s is kept', (link) => {
  expect(isTrap(at(link))).toBe(false);
});
