import { prose } from '@gleaner/testing';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assemble } from '../src/assembly/index.ts';
import { extractBody, PAGE_URL } from './read-back.ts';

const TEXT = prose('placed');

test.each([
  [
    "React's streamed boundary, with a segment inside it",
    `<p>A</p><!--$?--><template id="B:0"></template><p>Wait</p><!--$--><p>Nested</p><!--/$--><!--/$--><p>D</p>
     <div hidden id="S:0"><p>B</p><template id="P:1"></template></div><div hidden id="S:1"><p>C</p></div>
     <script>$RS("S:1","P:1");$RC("B:0","S:0")</script>`,
    'A B C D',
  ],
  [
    "Solid's streamed part",
    '<template id="pl-1"></template><p>Wait</p><!--pl-1--><p>B</p><template id="1"><p>A</p></template><script>$df("1")</script>',
    'A B',
  ],
  [
    'a declared shadow tree and its slots',
    '<x-a><template shadowrootmode="open"><p>A</p><slot name="b">No</slot><slot></slot><p><slot name="d">D</slot></p></template><p>C</p><p slot="b">B</p><p slot="z">No</p></x-a>',
    'A B C D',
  ],
  ['srcdoc', '<p>A</p><iframe srcdoc="&lt;title>No&lt;/title>&lt;p>B &amp;amp; b"></iframe><p>C</p>', 'A B & b C'],
  ['a data URL', `<p>A</p><object data="data:text/html;base64,${btoa('<p>B')}"><p>No</p></object>`, 'A B'],
  ['no frame that is hidden', '<p>A</p><iframe width="0" srcdoc="No"></iframe>', 'A'],
  [
    'a template that a script copies',
    `<div id="to"></div><p>B</p><template id="from"><p>${TEXT}</p></template><script>to.append(from.content.cloneNode(true))</script>`,
    `${TEXT} B`,
  ],
  [
    'no template that waits for a click',
    `<div id="to"></div><p>B</p><template id="from"><p>${TEXT}</p></template><script>onclick = () => to.append(from.content)</script>`,
    'B',
  ],
])('a page shows %s', async (_, html, words) => {
  const { markdown } = await extractBody(`<!doctype html><body>${html}`, { wholePage: true });
  expect(markdown!.replace(/\s+/g, ' ')).toBe(words);
});

test("a frameset's frames stand in order, with links from their own addresses", () => {
  const { origin } = new URL(PAGE_URL);
  const frame = (path: string, html: string) => [
    origin + path,
    { url: origin + path, contentType: 'text/html', bytes: Buffer.from(html) },
  ];
  const embedded = Object.fromEntries([frame('/x/a', '<html><body><a href="b?c&amp;d">A</a></body></html>')]);
  const { html, missing } = assemble('<frameset><frame src="/x/a"><frame src="/x/b"></frameset>', {
    url: PAGE_URL,
    embedded,
  });
  expect(html).toContain(`<div><a href="${origin}/x/b?c&amp;d">A</a></div>`);
  expect(missing).toEqual([`${origin}/x/b`]);
});

test('parts that hold or name each other in any way are put together in a bounded size', () => {
  const id = fc.constantFrom('B:0', 'S:0', 'S:1');
  const piece = fc.oneof(
    fc.constantFrom(
      '</div>',
      '</template>',
      '<!--/$-->',
      '<slot>',
      '</slot>',
      '<template shadowrootmode="open">',
      'text',
      '<p>',
    ),
    id.map((name) => `<div id="${name}">`),
    fc.tuple(fc.constantFrom('C', 'S'), id, id).map(([kind, a, b]) => `<script>$R${kind}("${a}","${b}")</script>`),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const source = pieces.join('');
      expect(assemble(source, { url: PAGE_URL }).html.length).toBeLessThanOrEqual(4 * source.length);
    }),
    { seed: 1, numRuns: 500 },
  );
});
