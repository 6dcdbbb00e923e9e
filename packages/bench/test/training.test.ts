import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { selectContent, toMarkdown } from '@gleaner/extraction/training';
import { afterAll, expect, test } from '@jest/globals';
import { parsePage } from '../src/extraction/pages.ts';
import { Trainer } from '../src/extraction/train/index.ts';
import { toExample } from '../src/extraction/train/labels.ts';
import { seededRandom } from '../src/extraction/train/random.ts';

const folder = mkdtempSync(join(tmpdir(), 'gleaner-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A templated page, with its text in the one box whose class is `wanted`. */
function labelledPage(number: number) {
  const random = seededRandom(number);
  const word = () => Array.from({ length: 5 }, () => String.fromCharCode(97 + random() * 26)).join('');
  const wantedAt = Math.floor(random() * 3);
  const parts = [0, 1, 2].map((at) => ({
    name: at === wantedAt ? 'wanted' : 'other',
    texts: [0, 1].map(() => `${Array.from({ length: 30 }, word).join(' ')}.`),
  }));
  const menu = Array.from({ length: 24 }, () => `<div class="${word()}">`).join('');
  const boxes = parts.map(({ name, texts }) => `<div class="${name}"><p>${texts.join('</p><p>')}</p></div>`);
  const html = `<body><nav>${menu}<a href="/">Home</a></nav>${boxes.join('')}</body>`;
  const path = join(folder, `${number}.html`);
  writeFileSync(path, html);
  const text = parts[wantedAt].texts.join('\n\n');
  return { set: 'wcxb', type: 'article', url: 'https://site.test/', fold: number % 5, path, text, html } as const;
}

test('training learns what marks the content of pages it has not seen, and gives the same weights twice', () => {
  const pages = Array.from({ length: 60 }, (_, number) => labelledPage(number));
  const [model, again] = [0, 1].map(() => new Trainer(pages.map(toExample)).train(0));
  expect(isDeepStrictEqual(again, model)).toBe(true);
  for (const { html, text } of pages.filter(({ fold }) => fold === 0)) {
    const { roots, skip } = selectContent(parsePage(Buffer.from(html)), model);
    expect(toMarkdown(roots, { skip })).toBe(text);
  }
});
