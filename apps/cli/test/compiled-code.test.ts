import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Child, cleanUp, GLEANER_PATH, temporaryFolder } from '@gleaner/testing';
import { afterAll, expect, test } from '@jest/globals';

afterAll(cleanUp);

function install() {
  const folder = temporaryFolder();
  cpSync(dirname(GLEANER_PATH), folder, { recursive: true, filter: (path) => !path.endsWith('.cache') });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  const help = () => new Child(process.execPath, [join(folder, 'gleaner.js'), '--help']).succeeded();
  return { cache: join(folder, '.cache'), help };
}

test('the command keeps its compiled code, and replaces what V8 refuses', async () => {
  const { cache, help } = install();
  const text = await help();
  const folder = join(cache, readdirSync(cache)[0]);
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(await help()).toBe(text);

  for (const file of files) writeFileSync(file, 'damaged');
  expect(await help()).toBe(text);
  expect(readFileSync(files[0], 'latin1')).not.toBe('damaged');
});

test('the command runs where it can keep nothing', async () => {
  const { cache, help } = install();
  writeFileSync(cache, 'A file in place of the folder');
  expect(await help()).toContain('scrape');
});
