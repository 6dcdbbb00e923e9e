import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { escapeHtml, found, markdownOf, nodesOf, parseMarkdown, plainText, tableOf } from './read-back.ts';

const RUNS = { seed: 20270104, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };

// prettier-ignore
const PIECES = [
  ...'\\`*_~[]()<>&!#+-=|:.$^"\'/;'.split(''),
  'a', 'word', '1', '12', ' ', ' ', ' ', '\n', '注', '，', '€', '😀', 'x',
  '**', '__', '~~', '```', '---', '1. ', '- ', '# ', '](', '[^1]', '[x]: y', '<b>', '<!--', '&amp;', '&#35;',
  'http://a.test/', 'www.a.test', 'a@b.test',
];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''));
const words = (value: string): string => value.replace(/\s+/g, ' ').trim();

interface Phrase {
  html: string;
  text: string;
}
const join = (parts: Phrase[]): Phrase => ({
  html: parts.map((part) => part.html).join(''),
  text: parts.map((part) => part.text).join(''),
});
const { line } = fc.letrec<{ line: Phrase; phrase: Phrase }>((tie) => ({
  line: fc.array(tie('phrase'), { minLength: 1, maxLength: 4 }).map(join),
  phrase: fc.oneof(
    { maxDepth: 3 },
    { weight: 5, arbitrary: text.map((value) => ({ html: escapeHtml(value), text: value })) },
    { weight: 1, arbitrary: fc.constant({ html: '<br>', text: ' ' }) },
    {
      weight: 5,
      arbitrary: fc
        .tuple(fc.constantFrom('b', 'i', 'del', 'span', 'tt', 'a href="/to"'), tie('line'))
        .map(([tag, inner]) => ({ html: `<${tag}>${inner.html}</${tag.split(' ')[0]}>`, text: inner.text })),
    },
  ),
}));

test.each([
  ['a paragraph', '<p>', ['paragraph']],
  ['a heading', '<h2>', ['heading', 'paragraph']],
  ['a list item', '<ul><li>', ['list']],
  ['a quote', '<blockquote>', ['blockquote']],
])('any text in any styles stays the same text in %s', (_, opening, blocks) => {
  fc.assert(
    fc.property(line, ({ html, text }) => {
      const tree = parseMarkdown(markdownOf(`${opening}<span>${html}`));
      expect(words(plainText(tree))).toBe(words(text));
      for (const block of tree.children!) expect(blocks).toContain(block.type);
      expect(nodesOf(tree, 'html')).toEqual([]);
    }),
    RUNS,
  );
});

test('any text stays in its own table cell', () => {
  fc.assert(
    fc.property(line, ({ html, text }) => {
      const page = `<table><tr><th>A<th>B<tr><td>${html}<td>end</table>`;
      const [, row] = tableOf(page);
      expect([words(row![0]!.replace(/<\/?code>/g, '')), row![1]]).toEqual([words(text), 'end']);
    }),
    RUNS,
  );
});

test('any code comes back exactly, however deeply it is nested', () => {
  const containers = fc.array(fc.constantFrom('<ul><li>', '<ol start="9"><li>item', '<blockquote>said', '<dl><dd>'), {
    maxLength: 4,
  });
  const lines = fc.array(fc.oneof(text, fc.constantFrom('', '\t', '    ', '~~~', '````')));
  fc.assert(
    fc.property(containers, lines, (openings, middle) => {
      const code = ['  first', ...middle, 'last '].join('\n');
      expect(found(`${openings.join('')}<pre>${escapeHtml(code)}</pre>`, 'code').map(({ value }) => value)).toEqual([
        code,
      ]);
    }),
    RUNS,
  );
});

test('any link and image keeps its address and description', () => {
  fc.assert(
    fc.property(text, text, (path, alt) => {
      const url = new URL(`https://site.test/p?q=${path}`).href;
      const page = `<p>a \` b <a href="${escapeHtml(url)}"><img src="${escapeHtml(url)}" alt="${escapeHtml(alt)}"></a>`;
      const [link] = found(page, 'link');
      const [image] = link!.children!;
      expect([decodeURI(link!.url!), decodeURI(image!.url!), image!.alt]).toEqual([
        decodeURI(url),
        decodeURI(url),
        words(alt),
      ]);
    }),
    RUNS,
  );
});
