import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, type CheerioAPI } from 'cheerio';
import { decodePage, expectAtLeast, extractPage } from './pages.ts';
import { compareWords, meanScore, pooledScore, readMarkdown, wordsIn, type Counts } from './score.ts';

/** The content area of each manual is `area` less `drop`, as read by cheerio's own standard parser. */
const MANUALS = [
  { name: 'Python', root: 'python3.11/html', area: 'div.body', drop: '.headerlink, .linenos' },
  { name: 'PostgreSQL', root: 'postgresql-doc-15/html', area: 'body', drop: '.navheader, .navfooter' },
  { name: 'SQLite', root: 'sqlite3', area: 'body', drop: 'body > .nosearch:first-child' },
];
const NOT_TEXT = 'script, style, svg, button, select, textarea';
const BLOCKS = 'p, div, li, dt, dd, td, th, br, pre, h1, h2, h3, h4, h5, h6, blockquote, caption';
const RECALL_TARGET = 0.99;

export async function checkManuals(directory: string): Promise<void> {
  console.log('| Manual | Pages | `ok` | Word recall | Mean by page | Precision | Code blocks | Exact |');
  console.log('|---|--:|--:|--:|--:|--:|--:|--:|');
  for (const { name, root, area, drop } of MANUALS) {
    const files = readdirSync(join(directory, root), { recursive: true, encoding: 'utf8' });
    const counts: Counts[] = [];
    let [ok, blocks, exact] = [0, 0, 0];
    for (const file of files.filter((one) => one.endsWith('.html'))) {
      const bytes = readFileSync(join(directory, root, file));
      const { outcome, markdown } = await extractPage(bytes, `https://manual.test/${file}`);
      const found = readMarkdown(markdown ?? '');
      const wanted = readArea(load(decodePage(bytes)), area, drop);
      const fences = new Set(found.fences.map(trimBlankLines));
      const missing = wanted.code.filter((code) => !fences.has(code));
      counts.push(compareWords(wordsIn(found.text), wordsIn(wanted.text)));
      ok += +(outcome === 'ok');
      blocks += wanted.code.length;
      exact += wanted.code.length - missing.length;
      if (outcome !== 'ok') console.error(`${root}/${file} is ${outcome}`);
      if (missing.length > 0)
        console.error(`${root}/${file} lacks the code ${JSON.stringify(missing[0]!.slice(0, 80))}`);
    }
    const { recall, precision } = pooledScore(counts);
    const figures = [recall, meanScore(counts).recall, precision].map((one) => one.toFixed(4));
    console.log(`| ${[name, counts.length, ok, ...figures, blocks, exact].join(' | ')} |`);
    expectAtLeast(`Recall on ${name}`, recall, RECALL_TARGET);
    expectAtLeast(`The share of exact code on ${name}`, exact / blocks, 1);
  }
}

function readArea($: CheerioAPI, area: string, drop: string): { text: string; code: string[] } {
  $(`${drop}, ${NOT_TEXT}`).remove();
  const content = $(area);
  content.find('pre br').replaceWith('\n');
  const code = content
    .find('pre')
    .toArray()
    .map((pre) => trimBlankLines($(pre).text()));
  for (const block of content.find(BLOCKS)) $(block).prepend(' ').append(' ');
  return { text: content.text(), code: code.filter((one) => one !== '') };
}

/** Blank lines at either end of a block are layout. */
function trimBlankLines(code: string): string {
  return code.replace(/^\s*\n/, '').trimEnd();
}
