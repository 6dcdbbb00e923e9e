import { join } from 'node:path';
import { Child, cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { writeAsScripts } from '../../../scripts/as-scripts.mjs';

afterEach(cleanUp);

/** Builds the modules as the command's are built, and gives what `main` prints. */
async function run(modules) {
  const folder = temporaryFolder();
  await writeAsScripts(Object.entries(modules).map(([name, text]) => ({ path: join(folder, `${name}.cjs`), text })));
  return JSON.parse(await new Child(process.execPath, [join(folder, 'main.cjs')]).succeeded());
}

test('an import follows its variable, however that is changed and through whatever file', async () => {
  const printed = await run({
    state: `var fixed = 1, set, counted = 0, unpacked = 0, looped = 0;
      function change() { set = 2; counted++; ({ a: [unpacked] } = { a: [3] }); for (looped of [4]); }
      export { fixed as steady, set, counted, unpacked, looped, change };`,
    middle: `import { counted } from './state.cjs'; export { counted };`,
    main: `import { steady as kept, set, unpacked, looped, change } from './state.cjs';
      import { counted } from './middle.cjs';
      change();
      console.log(JSON.stringify([kept, set, counted, unpacked, looped]));`,
  });
  expect(printed).toEqual([1, 2, 1, 3, 4]);
});

test('objects that begin with a spread keep their properties and order, and text is left alone', async () => {
  const printed = await run({
    main: `const old = { b: 1, a: 2 }, { ...rest } = old;
      console.log(JSON.stringify([JSON.stringify({ ...{ ...old, c: 3 }, b: 4 }), rest, '{...old,c}']));`,
  });
  expect(printed).toEqual(['{"b":4,"a":2,"c":3}', { b: 1, a: 2 }, '{...old,c}']);
});
