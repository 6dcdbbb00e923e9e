import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

test('no workspace escapes the linter or the type checker', () => {
  const folders = ['apps', 'packages'].flatMap((parent) => readdirSync(parent).map((name) => `${parent}/${name}`));
  const unchecked = folders.filter((folder) => {
    const { scripts } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    return !scripts?.lint || !scripts?.typecheck;
  });
  expect(unchecked).toEqual([]);
});
