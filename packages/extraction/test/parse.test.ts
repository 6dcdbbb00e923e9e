import { expect, test } from '@jest/globals';
import { type AnyNode, hasChildren } from 'domhandler';
import fc from 'fast-check';
import { DomUtils } from 'htmlparser2';
import { textOf } from '../src/html/nodes.ts';
import { parseHtml } from '../src/html/parse.ts';
import { extractBody, markdownOf } from './read-back.ts';

const bodyOf = (html: string): string =>
  DomUtils.getInnerHTML(DomUtils.getElementsByTagName('body', parseHtml(html))[0]!);

test.each([
  ['<p><font>a<p>b', '<p><font>a</font></p><p>b</p>'],
  ['<ul><li><p>a<li><b>b<li>c</ul>d', '<ul><li><p>a</p></li><li><b>b</b></li><li>c</li></ul>d'],
  ['<dl><dt><i>a<dd><p>b<dt>c</dl>', '<dl><dt><i>a</i></dt><dd><p>b</p></dd><dt>c</dt></dl>'],
  [
    '<table><td><font>a<th><p>b<tr><td>c</table>',
    '<table><tbody><tr><td><font>a</font></td><th><p>b</p></th></tr><tr><td>c</td></tr></tbody></table>',
  ],
  ['<table>x<form><tr><td>a</table>', 'x<form></form><table><tbody><tr><td>a</td></tr></tbody></table>'],
  ['<div><table><td>a</div>b</table></div>', '<div><table><tbody><tr><td>ab</td></tr></tbody></table></div>'],
  ['<b><p>a</b>b</p>c', '<b><p>ab</p></b>c'],
  ['<h2>a</h3>b', '<h2>a</h2>b'],
  ['<a href="1">a<a href="2">b', '<a href="1">a</a><a href="2">b</a>'],
  ['<a id="x"/>a<script src="s"/>b', '<a id="x"></a>a<script src="s"></script>b'],
  ['<body>a</body></html>b</br>c', 'ab<br>c'],
  ['<head><title>t</title><p>a', '<p>a</p>'],
  ['<svg><path><p>a', '<svg><path/></svg><p>a</p>'],
  ['<p>a<![CDATA[ b <i>c</p><p>d', '<p>ac</p><p>d</p>'],
  ['<p>a<tmp>b</p><p>c', '<p>a<tmp>b</tmp></p><p>c</p>'],
  ['<body><noscript><p>post</p></noscript>', '<noscript><p>post</p></noscript>'],
  ['<P CLASS=x class=y>a<img src="cut', '<p class="x">a</p>'],
  [`<p a = 'b>' c=d/e f/g=""h>i`, '<p a="b&gt;" c="d/e" f g h>i</p>'],
  ['<p>a<!-->b<!-- <i> -->c<!>d<?e?>f</ i>g</1>h', '<p>abcdfgh</p>'],
  ['<p>1 < 2 <3', '<p>1 &lt; 2 &lt;3</p>'],
  ['<p><script>"</scripts><i>"</SCRIPT >a', '<p><script>"</scripts><i>"</script>a</p>'],
  ['<textarea><b>&amp;</textarea>', '<textarea>&lt;b&gt;&amp;</textarea>'],
  ['<p>a<!-- <p>never closed', '<p>a</p>'],
])('the sloppy markup %s is read as it was meant', (html, expected) => expect(bodyOf(html)).toBe(expected));

test('thousands of unclosed font tags do not make a page too deep', () => {
  expect(markdownOf('<font>a '.repeat(5000))).toBe('a '.repeat(5000).trim());
});

test('a page nested too deeply is unreadable, and says why', async () => {
  expect(await extractBody(`${'<div>'.repeat(100_000)}text`)).toMatchObject({
    outcome: 'unreadable',
    reason: expect.stringContaining('nested more than 1000 deep'),
  });
});

test.each(['<div>', '<blockquote>', '<a href=x><b><q>', '<table><tr><td>', '<ul><li>', '<dl><dd>', '<math><mrow>'])(
  'a page of %s nested just within the limit is read',
  async (opening) => {
    const levels = opening.split('<').length - (opening.includes('table') ? 0 : 1);
    const { markdown } = await extractBody(`${opening.repeat(990 / levels)}deep`, {
      wholePage: true,
      extras: ['html', 'images'],
    });
    expect(markdown).toContain('deep');
  },
);

test('any soup of tags gives a sound tree that has lost no text', () => {
  const names =
    'p div li ul dd table tr td th tbody caption b a form h1 pre svg body head html select button noscript'.split(' ');
  const token = fc.constantFrom('x', 'x', 'x', '<a href=y>', ...names.flatMap((name) => [`<${name}>`, `</${name}>`]));
  const isSound = (node: AnyNode): boolean =>
    !hasChildren(node) ||
    node.children.every(
      (child, at, all) =>
        child.parent === node &&
        child.prev === (all[at - 1] ?? null) &&
        child.next === (all[at + 1] ?? null) &&
        isSound(child),
    );
  fc.assert(
    fc.property(fc.array(token, { maxLength: 40, size: 'max' }), (tokens) => {
      const document = parseHtml(tokens.join(''));
      expect(isSound(document)).toBe(true);
      expect(textOf(document)).toBe(tokens.filter((text) => text === 'x').join(''));
      expect(markdownOf(tokens.join(''))).toEqual(expect.any(String));
    }),
    { seed: 20270104, numRuns: Number(process.env.PROPERTY_RUNS ?? 500) },
  );
});
