import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child, cleanUp, followGuide, links, prose, serve, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { example, ROOT, run } from './program.ts';

afterEach(cleanUp);

/** A folder that packs as the checkout does. */
async function stagePackage() {
  // The build is there already, and other tests are using it, so only the rest of `prepare` runs.
  for (const script of ['build-types', 'copy-externals'])
    await new Child(process.execPath, [`scripts/${script}.mjs`], { cwd: ROOT }).succeeded();
  const stage = temporaryFolder();
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const included = manifest.files.filter((name) => !name.startsWith('!'));
  for (const name of included) cpSync(join(ROOT, name), join(stage, name), { recursive: true });
  writeFileSync(join(stage, 'package.json'), JSON.stringify(manifest));
  return stage;
}

test("the packed package runs the manual's first program, and type-checks it", async () => {
  const html = `<title>Buoy</title><main><h1>Buoy</h1><p>${prose('buoy')}</p><p class="price">12 EUR</p><a href="/a">a</a> <a href="/print/a">print</a></main>`;
  const site = await serve({ '/': html, '/a': links() });
  const folder = temporaryFolder();
  const succeed = async (command: string, args: string[], cwd = folder) => {
    const exit = await run(command, args, cwd, { GLEANER_DATA_DIR: join(folder, 'data') });
    expect(exit).toMatchObject({ code: 0 });
    return exit.stdout;
  };
  const stage = await stagePackage();
  const tarball = (await succeed('npm', ['pack', '--silent', '--pack-destination', folder], stage)).trim();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  await succeed('npm', ['install', '--offline', '--no-audit', '--no-fund', `./${tarball}`]);

  const [, program] = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'))!;
  const whole = `const html = ${JSON.stringify(html)};\nconst url = '${site.url}';\n${program}`;
  cpSync(example('prices.mjs'), join(folder, 'prices.mjs'));
  writeFileSync(join(folder, 'main.js'), whole);
  const printed = await succeed(process.execPath, ['main.js']);
  expect(printed).toContain('# Buoy');
  expect(printed).toContain("price: '12 EUR'");
  expect(printed).toContain('# Page /a');
  expect(site.requests.map(({ path }) => path)).not.toContain('/print/a');

  const typed = `import { GleanerClient, type Plugin } from 'gleaner';
    export const client = new GleanerClient({ url: '' });
    export const plugin: Plugin = { name: 'a', link: ({ url }) => url.length > 1 };
    // @ts-expect-error A request is typed.
    gleaner.crawl({ urls: [url], speed: 'warp' });`;
  writeFileSync(join(folder, 'main.ts'), `${whole}\n${typed}`);
  await succeed(join(ROOT, 'node_modules/.bin/tsc'), [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'main.ts',
  ]);
}, 300_000);

test('the guide puts Gleaner inside a program', async () => {
  const html = `<title>Buoy</title><main><h1>Buoy</h1><p>${prose('buoy')}</p><p class="price">12 EUR</p></main>`;
  const site = await serve({ '/': html });
  const env = { CHECKOUT: await stagePackage(), npm_config_offline: 'true', npm_config_audit: 'false' };
  const { stdout } = await followGuide('program.md', { replace: { 'https://shop.example.com': site.url }, env });
  expect(stdout).toContain('Buoy 12 EUR');
  expect(stdout).toContain('"prices":{"price":"12 EUR"}');
}, 240_000);
