import { readFileSync } from 'node:fs';
import { describeStep, STEPS } from '@gleaner/steps';
import {
  buildPdf,
  Child,
  cleanUp,
  file,
  GLEANER_PATH,
  links,
  newSite,
  type Site,
  temporaryFolder,
} from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { type Fleet, startFleet } from './steps-fleet.ts';

let fleet: Fleet;
beforeAll(async () => {
  fleet = await startFleet();
});
afterAll(cleanUp);

const ANY_TEXT = expect.any(String);

const pageOf = (step: string): string =>
  readFileSync(new URL(`../../../docs/steps/${step.replaceAll('_', '-')}.md`, import.meta.url), 'utf8');

const exampleSite = (more = {}): Promise<Site> =>
  newSite({ '/': links('/docs/start', '/gone'), '/docs/start': links(), ...more });

/** A page's code blocks in one language, with a loopback site as example.com and the test's server as the default. */
function blocksOf(step: string, language: string, site: Site): string[] {
  const page = pageOf(step)
    .replaceAll('https://example.com', site.url)
    .replaceAll('http://127.0.0.1:3000', fleet.server.url);
  const blocks = [...page.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map((match) => match[1]!);
  expect(blocks.join()).not.toMatch(/https?:\/\/(?!127\.)/);
  return blocks;
}

test.each(STEPS.map(({ name }) => name))(
  'the request on the page of %s gives the reply that it shows',
  async (name) => {
    const withFile = { '/docs/start': links('/terms.pdf'), '/terms.pdf': file(buildPdf(['Terms']), 'application/pdf') };
    const site = await exampleSite(withFile);
    const command = /^curl (\S+) -H 'content-type: application\/json' -d '([^']*)'\n$/;
    const [, url, request] = command.exec(blocksOf(name, 'sh', site)[0]!)!;
    const { body } = await fleet.call(url!, request);
    body.data?.['extractedContent']?.pages.splice(1);
    const shown = JSON.parse(blocksOf(name, 'json', site)[0]!, (_key, value) => (value === '…' ? ANY_TEXT : value));
    expect(body).toMatchObject(shown);
  },
);

test.each(STEPS.map((step) => [step.name, step] as const))('the page of %s names every setting', (name, step) => {
  const names = JSON.stringify(describeStep(step).schema).matchAll(/"(\w+)":\{[^{}]*"title"/g);
  const missing = [...names].map((match) => match[1]!).filter((setting) => !pageOf(name).includes(`${setting}\``));
  expect(missing).toEqual([]);
});

test('mapping and then scraping works as the two calls shown', async () => {
  const site = await exampleSite();
  const script = new Child(process.execPath, ['--input-type=module', '-e', blocksOf('website_mapper', 'js', site)[0]!]);
  expect(await script.succeeded()).toBe(`${site.url}/docs/start ok\n`);
});

test('mapping and then scraping works as the pipe shown', async () => {
  const site = await exampleSite();
  const pipe = `gleaner() { "$NODE" "$MAIN" "$@"; }; ${blocksOf('website_mapper', 'sh', site)[1]}`;
  const env = {
    NODE: process.execPath,
    MAIN: GLEANER_PATH,
    GLEANER_DATA_DIR: temporaryFolder(),
    GLEANER_ALLOW_PUBLIC: 'false',
    GLEANER_ALLOW_NETWORKS: '127.0.0.0/8',
  };
  const printed = await new Child('/bin/sh', ['-c', pipe], { env }).succeeded();
  expect(JSON.parse(printed)).toMatchObject({ url: `${site.url}/docs/start`, crawl: { outcome: 'ok' } });
});
