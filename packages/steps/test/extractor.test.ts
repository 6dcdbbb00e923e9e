import { createScope } from '@gleaner/urls';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { STEPS } from '../src/index.ts';
import { plan, translate } from './plans.ts';

const SITE = 'https://example.com';
const data = {
  site: SITE,
  hits: [{ url: `${SITE}/hit` }],
  list: [`${SITE}/1`, `${SITE}/2`],
  mixed: [SITE, 5],
  none: [],
  id: 17,
  words: 'a&b=c #d',
  path: 'x/y?z',
  blank: ' ',
  nothing: null,
  file: 'file:///etc/hosts',
  nested: '${site}',
};

const request = (settings: object): object => ({ data, settings: { responseKey: 'out', ...settings } });
const urlsOf = (settings: object): string[] => translate('web_page_extractor', request(settings)).urls;
const dynamic = (dynamicLink: string): string[] => urlsOf({ urlMode: 'dynamic', dynamicLink });

test.each([
  ['${hits[0].url}', [`${SITE}/hit`]],
  ['${ hits.0.url }', [`${SITE}/hit`]],
  ['hits[0].url', [`${SITE}/hit`]],
  ['${list}', data.list],
  [`${SITE}/fixed`, [`${SITE}/fixed`]],
  ['${site}/cases/${id}', [`${SITE}/cases/17`]],
  ['${site}/${path}?q=${words}', [`${SITE}/x/y%3Fz?q=a%26b%3Dc%20%23d`]],
  ['${site}/${nested}', [`${SITE}/\${site}`]],
])('the link %s is filled from the workflow data', (link, urls) => {
  expect(dynamic(link)).toEqual(urls);
});

test.each([
  ['${hits[1].url}', '${hits[1].url} resolves to nothing'],
  ['${blank}', '${blank} resolves to nothing'],
  ['${site}/${nothing}', '${nothing} resolves to nothing'],
  ['${site}/${constructor.name}', '${constructor.name} resolves to nothing'],
  ['${site}/${list.length}', '${list.length} resolves to nothing'],
  ['${site}/${id + 1}', '${id + 1} must be a path'],
  ['${site}/${hits}', '${hits} resolves to a list'],
  ['${site}/${id', 'has a ${ that is never closed'],
  ['${file}', '${file} must be a URL that starts with http'],
  ['${mixed}', '${mixed[1]} must be a URL'],
  ['${none}', '${none} must hold 1 to'],
])('the link %s is refused with its cause', (link, cause) => {
  expect(() => dynamic(link)).toThrow(`settings.dynamicLink: ${cause}`);
});

test('static URLs and the folder take placeholders, and a wrong URL is named by its place', () => {
  expect(urlsOf({ urls: ['${site}/${id}'] })).toEqual([`${SITE}/17`]);
  expect(() => urlsOf({ urls: [SITE, 'ftp://example.com'] })).toThrow(/settings.urls\[1\]: must be a URL/);
  expect(() => urlsOf({ urls: ['http://'] })).toThrow(/settings.urls\[0\]: must be a valid URL/);
  const settings = { urls: [SITE], downloadAttachedFiles: true, folderName: 'case-${id}' };
  expect(translate('web_page_extractor', request(settings)).files?.folder).toBe('case-17');
});

test('a long number fills a placeholder with every digit', () => {
  const json = `{"data":{"id":12345678901234567890},"settings":{"urls":["${SITE}/\${id}"],"responseKey":"out","timeout":1000.0}}`;
  expect(STEPS[0]!.plan(json, { hasS3: false }).crawl?.urls).toEqual([`${SITE}/12345678901234567890`]);
});

test('any text in a query stays the value of its one parameter', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    const body = { data: { q: `x${text}` }, settings: { urls: [`${SITE}/?q=\${q}&n=1`], responseKey: 'out' } };
    const { searchParams } = new URL(translate('web_page_extractor', body).urls[0]!);
    expect([...searchParams].flat()).toEqual(['q', `x${text}`, 'n', '1']);
  });
  fc.assert(property, { seed: 4 });
});

test('a star in a URL fragment stands for itself', async () => {
  const settings = { urls: [SITE], followLinks: true, depth: 1, urlsContaining: ['/a*b', '/v1.0/'] };
  const scope = await createScope(translate('web_page_extractor', request(settings)));
  scope.add(scope.anchorOf(new URL(SITE)));
  const followed = ['/a*b', '/a-b', '/v1.0/', '/v100/'].filter((path) => scope.judge(new URL(path, SITE)) === 'inside');
  expect(followed).toEqual(['/a*b', '/v1.0/']);
});

test('S3 on a server without it, and a key that cannot be written, are refused before any fetch', () => {
  const s3 = request({ urls: [SITE], downloadAttachedFiles: true, documentDestination: 's3' });
  expect(() => plan('web_page_extractor', s3, false)).toThrow(/settings.documentDestination: "s3" needs/);
  expect(() => urlsOf({ urls: [SITE], responseKey: 'id.pages' })).toThrow(/settings.responseKey: leads through "id"/);
});
