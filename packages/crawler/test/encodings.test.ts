import { asked, cleanUp, file, links, prose, serve } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { useChromium } from '../../fetcher/test/chromium.ts';
import { type Fleet, startFleet } from './fleet.ts';
import { shell, startBrowserFleet } from './render-sites.ts';

const inChromium = useChromium();
let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const FRENCH = 'Le gardien a relevé la marée à côté du môle, comme chaque été.';
const RUSSIAN = 'Смотритель маяка каждое утро измерял уровень воды в гавани и записывал его в журнал.';
const JAPANESE = '灯台の番人は毎朝、港の潮の高さを測って、日誌に書き留めていました。';

const page = (encoding: string, body: string, head = '') =>
  iconv.encode(`<!doctype html>${head}<main><h1>Tides</h1><p>${body}</p><p>${prose('a')}</p></main>`, encoding);

test.each([
  ['windows-1252', FRENCH, '', 'text/html'],
  ['windows-1252', FRENCH, '<meta charset="latin-one">', 'text/html; charset=none'],
  ['windows-1251', RUSSIAN, '<meta charset="win-1251">', 'text/html; charset='],
  ['koi8-r', RUSSIAN, '', 'text/html'],
  [
    'iso-8859-2',
    'Latarnik każdego ranka mierzył poziom wody w porcie, a następnie zapisywał go w książce, choć śnieg sypał.',
    '',
    'text/html',
  ],
  ['windows-1253', 'Ο φαροφύλακας μετρούσε κάθε πρωί τη στάθμη του νερού στο λιμάνι.', '', 'text/html'],
  ['shift_jis', JAPANESE, '', 'text/html'],
  ['gbk', '灯塔的看守人每天早上都会测量港口的水位，并且把结果记录在日志里。', '', 'text/html'],
  ['big5', '燈塔的看守人每天早上都會測量港口的水位，並且把結果記錄在日誌裡。', '', 'text/html'],
  ['euc-kr', '등대지기는 매일 아침 항구의 수위를 재어 일지에 기록했습니다.', '', 'text/html'],
])('a page in %s with no usable declaration reads as in Chromium (%#)', async (encoding, text, head, type) => {
  const site = await serve({ '/': file(page(encoding, text, head), type) });
  const { records } = await fleet.crawl({ urls: [site.url], follow: false });
  expect(records).toMatchObject([{ outcome: 'ok', markdown: expect.stringContaining(text) }]);
  expect(await inChromium(site.url)).toContain(text);
});

test('text behind a long head, one sentence, plain text, and declared UTF-8 with a stray byte are read', async () => {
  const site = await serve({
    '/late': file(page('windows-1251', RUSSIAN, `<style>${'p { color: red }'.repeat(20_000)}</style>`), 'text/html'),
    // Chromium takes so little of it for Chinese.
    '/short': file(page('euc-jp', JAPANESE), 'text/html'),
    '/plain': file(iconv.encode(RUSSIAN, 'windows-1251'), 'text/plain'),
    '/stray': file(Buffer.concat([page('utf-8', RUSSIAN), Buffer.from([0xa9, 0x20])]), 'text/html; charset=utf-8'),
  });
  const { by } = await fleet.crawl({ urls: Object.keys(site.routes).map((path) => site.url + path) });
  const [russian, japanese] = [RUSSIAN, JAPANESE].map((text) => expect.stringContaining(text));
  expect(by('markdown')).toEqual({ '/late': russian, '/short': japanese, '/plain': russian, '/stray': russian });
});

test.each([
  ['windows-1252', '/café?q=marée&r=%C3%A9 &#x6F6E;#é', '/caf%C3%A9?q=mar%E9e&r=%C3%A9%20%26%2328526%3B'],
  ['shift_jis', '/find?q=潮ア', '/find?q=%92%AA%83A'],
  ['utf-16', '/find?q=marée', '/find?q=mar%C3%A9e'],
])("a query in a %s page is sent as Chromium's is", async (encoding, href, target) => {
  const body = `<a href="${href}">Find</a><script>document.write(document.links[0].href)</script>`;
  const site = await serve({ '/': file(page(encoding, body), `text/html; charset=${encoding}`) });
  site.routes[target] = links();
  expect(await inChromium(site.url)).toContain(site.url + target);
  site.requests.length = 0;
  await fleet.crawl({ urls: [site.url], content: 'none' });
  const { records } = await fleet.crawl({ urls: [site.url] });
  expect(asked(site).filter((path) => path === target)).toHaveLength(2);
  expect(records[0]!.markdown).toContain(target);
});

test("a meta refresh's query is in the page's encoding, and a mail address's is not", async () => {
  const site = await serve({
    '/': file(iconv.encode(`<meta http-equiv=refresh content="3; url=/new?q=marée">${FRENCH}`, 'cp1252'), 'text/html'),
    '/new?q=mar%E9e': file(page('cp1252', `${FRENCH} <a href="mailto:a@b.test?subject=é">Write</a>`), 'text/html'),
  });
  const { records } = await fleet.crawl({ urls: [site.url] });
  expect(records.map(({ markdown }) => markdown).join()).toContain('mailto:a@b.test?subject=%C3%A9');
});

test('a rendered page keeps its undeclared encoding, for its text and its queries', async () => {
  const script = `say('${RUSSIAN} <a href="/find?q=маяк">Find</a>')`;
  const site = await serve({ '/': file(iconv.encode(shell(script), 'windows-1251'), 'text/html') });
  const { pages } = await (await startBrowserFleet()).crawl({ urls: [site.url], render: 'always' });
  expect(pages['/']).toMatchObject({ rendered: true, markdown: expect.stringContaining(RUSSIAN) });
  expect(asked(site)).toContain('/find?q=%EC%E0%FF%EA');
});
