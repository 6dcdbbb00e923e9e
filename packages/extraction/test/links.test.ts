import { describe, expect, test } from '@jest/globals';
import { extractBody } from './read-back.ts';

describe.each(['markdown', 'none'] as const)('with content %s', (content) => {
  const read = (html: string, url?: string) => extractBody(html, { content, wholePage: true }, url ? { url } : {});

  test('every kind of link is found once, in page order, without its fragment', async () => {
    const { links } = await read(`<link rel="stylesheet" href="s.css"><link rel="Next" href="next">
      <A HREF=" a?x=1&amp;y=2&copy=3#one ">1</A><a href="a?x=1&y=2&copy=3#two">2</a><a href="/b\n/c">3</a><map><area href=area></map>
      <iframe src="//other.test/frame"></iframe><frame src='../frame'><noscript><a href="plain">4</a></noscript>`);
    expect(links).toEqual([
      'https://site.test/docs/next',
      'https://site.test/docs/a?x=1&y=2&copy=3',
      'https://site.test/b/c',
      'https://site.test/docs/area',
      'https://other.test/frame',
      'https://site.test/frame',
      'https://site.test/docs/plain',
    ]);
  });

  test('what is no link to a page is not followed', async () => {
    const { links } =
      await read(`<script>"<a href='s'>"</script><!-- <a href="c"> --><template><template></template><a href="t"></a></template>
      <textarea><a href="x"></textarea><a href="#top"></a><a href=""></a><a href="mailto:a@b.test"></a><a href="javascript:go()"></a><a href="http://["></a>`);
    expect(links).toEqual([]);
  });

  test('the first base element governs all links, even those before it', async () => {
    const page = await read(
      '<a href="returns.html">Returns</a><base href="/help/"><base href="/other/">',
      'https://site.test/shop/tools/saw',
    );
    expect(page.links).toEqual(['https://site.test/help/returns.html']);
    expect(page.markdown).toBe(content === 'none' ? null : '[Returns](https://site.test/help/returns.html)');
  });

  test('a base that is no web address is ignored', async () => {
    expect((await read('<base href="javascript:x"><a href="a">')).links).toEqual(['https://site.test/docs/a']);
  });

  test('the title, description and robots tags are read', async () => {
    const page =
      await read(`<svg><title>Icon</title></svg><title> Fish &amp;\n chips </title><meta name="Description" content="Fried.">
      <meta name="ROBOTS" content="noindex"><meta name="acme" content="nofollow, noarchive"><meta name="keywords" content="none of these">`);
    expect(page).toMatchObject({ title: 'Fish & chips', metadata: { description: 'Fried.' } });
    expect(page.robotsTags).toEqual([
      { name: 'robots', content: 'noindex' },
      { name: 'acme', content: 'nofollow, noarchive' },
    ]);
  });

  test.each([
    ['<meta http-equiv="Refresh" content="0; URL=\'new#a\'">', 'https://site.test/docs/new'],
    ['<meta http-equiv="refresh" content="0,/new">', 'https://site.test/new'],
    ['<meta http-equiv="refresh" content="30; url=new">', null],
    ['<meta http-equiv="refresh" content="0">', null],
    ['<meta http-equiv="refresh" content="0; url=page">', null],
    ['<meta http-equiv="refresh" content="0; url=javascript:go()">', null],
    ['<noscript><meta http-equiv="refresh" content="0; url=nojs"></noscript>', null],
  ])('%s redirects to %s', async (html, target) => expect((await read(html)).refresh).toBe(target));

  test('a page with 50,000 links gives them all', async () => {
    const { links } = await read(Array.from({ length: 50_000 }, (_, index) => `<a href="p${index}"></a>`).join(''));
    expect(links).toHaveLength(50_000);
  });
});

test('mapping judges nothing and writes nothing', async () => {
  expect(await extractBody('<html></html>', { content: 'none' })).toMatchObject({
    outcome: 'ok',
    markdown: null,
    contentHash: null,
  });
});
