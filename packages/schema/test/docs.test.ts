import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { VERSION } from '../src/index.ts';
import { TABLES } from './reference-tables.ts';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const docs = readdirSync(join(root, 'docs'), { recursive: true, encoding: 'utf8' }).filter((name) =>
  name.endsWith('.md'),
);
const pages = ['README.md', 'CONTRIBUTING.md', ...docs.map((name) => `docs/${name}`)];

test.each(Object.entries(TABLES))('the %s table is that of the schema (UPDATE_DOCS=1 rewrites it)', (name, table) => {
  const block = new RegExp(`(?<=<!-- table: ${name} -->\n)[^]*?(?=<!-- end -->)`);
  const page = pages.find((path) => block.test(read(path)))!;
  if (process.env.UPDATE_DOCS)
    writeFileSync(
      join(root, page),
      read(page).replace(block, () => `${table}\n`),
    );
  expect(block.exec(read(page))![0]).toBe(`${table}\n`);
});

test('every link between the docs leads to a page and a heading', () => {
  const anchorsOf = (path: string) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/```[^]*?```|`[^`\n]*`/g, '')
        .matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g),
    ].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor))
        ? []
        : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page, and the version is the package's", () => {
  expect(docs.filter((name) => !name.includes('/') && !read('README.md').includes(`(docs/${name})`))).toEqual([]);
  expect(JSON.parse(read('package.json')).version).toBe(VERSION);
});
