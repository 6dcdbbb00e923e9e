import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Child, cleanUp, GLEANER_PATH, links, serve, type Site, startGleaner, temporaryFolder } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';

// The docs' examples run as written, but for the addresses of the site and the server.

const root = dirname(dirname(GLEANER_PATH));
const env = { GLEANER_ALLOW_PUBLIC: 'false', GLEANER_ALLOW_NETWORKS: '127.0.0.0/8' };
let site: Site;
let server: string;
let ended: string;

beforeAll(async () => {
  site = await serve({ '/': links('/blog/one'), '/blog/one': links(), '/article': links() });
  [server] = await startGleaner(['serve', '--port', '0'], { env }).waitForOutput(/http:\/\/[\d.:]+/);
  const body = JSON.stringify({ urls: [site.url], speed: 'fast' });
  const reply = await fetch(`${server}/api/v1/crawls`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  ended = (await reply.json()).id;
  await (await fetch(`${server}/api/v1/crawls/${ended}/events`)).text();
});
afterAll(cleanUp);

function example(page: string, language: string, index = 0) {
  const blocks = [
    ...readFileSync(join(root, page), 'utf8').matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g')),
  ];
  return blocks[index][1]
    .replaceAll('http://127.0.0.1:3000', server)
    .replace(/https:\/\/(docs\.)?example\.com/g, site.url);
}

async function shell(script: string, cwd = temporaryFolder()) {
  const prelude = `gleaner() { "${process.execPath}" "${GLEANER_PATH}" "$@"; }; curl() { command curl -sS --fail-with-body "$@"; }`;
  const options = { cwd, env: { ...env, GLEANER_DATA_DIR: temporaryFolder(), ID: ended } };
  const stdout = await new Child('bash', ['-e', '-o', 'pipefail', '-c', `${prelude}\n${script}`], options).succeeded();
  return { stdout, files: readdirSync(cwd, { recursive: true }) };
}

test("the README's crawl writes the site as Markdown", async () => {
  const [crawl] = example('README.md', 'sh').replace('scripts/', '').split('\n');
  expect((await shell(crawl)).files).toEqual(expect.arrayContaining(['docs-site/index.md', 'docs-site/blog/one.md']));
});

test.each([
  ['docs/crawls.md', 0],
  ['docs/sync.md', 0],
])('the request in %s is accepted', async (page, index) => {
  expect(JSON.parse((await shell(example(page, 'sh', index))).stdout)).toMatchObject({ urls: [`${site.url}/`] });
});

test("the commands' examples crawl, scrape, pipe and extract", async () => {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'saved-pages'));
  writeFileSync(join(cwd, 'saved-pages/saved.html'), await (await fetch(site.url)).text());
  const { stdout, files } = await shell(example('docs/commands.md', 'sh'), cwd);
  expect(stdout).toContain('# Page /article');
  expect(stdout).toContain('"title":"Page /blog/one"');
  expect(files).toEqual(expect.arrayContaining(['docs/index.md', 'markdown/saved.md']));
});

test("the API's examples submit, follow and export", async () => {
  const { stdout, files } = await shell(example('docs/api.md', 'sh'));
  expect(stdout).toContain('event: end');
  expect(files).toEqual([expect.stringMatching(/\.zip$/)]);
});

test("the client's example runs against the package's export", async () => {
  const cwd = temporaryFolder();
  for (const file of ['package.json', 'dist'])
    cpSync(join(root, file), join(cwd, 'node_modules/gleaner', file), { recursive: true });
  writeFileSync(join(cwd, 'example.mjs'), `${example('docs/api.md', 'ts')}console.log(pages.length, 'pages');`);
  expect((await shell(`"${process.execPath}" example.mjs`, cwd)).stdout).toMatch(/completed[^]*\n2 pages/);
});
