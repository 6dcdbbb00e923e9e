import { createHash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { Child, cleanUp, temporaryFolder } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { spool } from '../src/index.ts';

afterEach(cleanUp);

test('a spooled body has the bytes, size and hash of its source until it is removed', async () => {
  const folder = join(temporaryFolder(), 'spool');
  const chunks = [randomBytes(70_000), randomBytes(5)];
  const file = await spool(Readable.from(chunks), folder);
  const whole = Buffer.concat(chunks);
  expect(readFileSync(file.path).equals(whole)).toBe(true);
  expect(file).toMatchObject({ size: 70_005, sha256: createHash('sha256').update(whole).digest('hex') });
  await file.remove();
  await file.remove();
  expect(readdirSync(folder)).toEqual([]);
});

test.each([0, 2])("the source's error after %d chunks comes through, and nothing stays", async (chunks) => {
  const [folder, failure] = [temporaryFolder(), new Error('too large')];
  async function* body() {
    for (let sent = 0; sent < chunks; sent++) yield randomBytes(10);
    throw failure;
  }
  await expect(spool(body(), folder)).rejects.toBe(failure);
  expect(readdirSync(folder)).toEqual([]);
});

test('a folder that cannot be written is reported, and the source is closed', async () => {
  const folder = join(temporaryFolder(), 'file');
  writeFileSync(folder, '');
  const source = Readable.from([randomBytes(1), randomBytes(1)]);
  await expect(spool(source, folder)).rejects.toMatchObject({ code: 'unavailable' });
  expect(source.destroyed).toBe(true);
});

test('the files of dead processes are cleared, and no others', async () => {
  const folder = temporaryFolder();
  const live = basename((await spool(Readable.from([]), folder)).path);
  const dead = new Child('true', []);
  await dead.exited;
  const orphan = live.replace(`-${process.pid}-`, `-${dead.pid}-`);
  const elsewhere = orphan.replace(/^\w+/, '0'.repeat(12));
  for (const name of [orphan, elsewhere, 'notes.txt']) writeFileSync(join(folder, name), '');
  await (await spool(Readable.from([]), folder)).remove();
  expect(readdirSync(folder).toSorted()).toEqual([live, elsewhere, 'notes.txt'].toSorted());
});
