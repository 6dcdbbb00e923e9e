import { expect, test } from '@jest/globals';
import { isChosen, languageOf } from '../src/languages.ts';

test.each([
  ['https://site.test/de/guide', 'de'],
  ['https://site.test/docs/v2/pt-BR/guide', 'pt-br'],
  ['https://fr.site.test/guide', 'fr'],
  ['https://site.test/guide.ja.html', 'ja'],
  ['https://site.test/guide?hl=it', 'it'],
  ['https://site.test/pl/guide', 'pl'],
  ['https://site.test/it/printers', undefined],
  ['https://site.test/id/5', undefined],
  ['https://site.test/js/go', undefined],
  ['https://site.test/guide?language=python', undefined],
])('for a crawl that keeps Polish, %s names %s', (url, language) =>
  expect(languageOf(new URL(url), ['pl'])).toBe(language),
);

test('a language takes its regions, and a region no other', () => {
  expect([
    isChosen('pt-br', ['pt']),
    isChosen('pt', ['pt_BR']),
    isChosen('jp', ['ja']),
    isChosen('pt-PT', ['pt-BR']),
  ]).toEqual([true, true, true, false]);
});
