import { text } from 'node:stream/consumers';
import { cleanUp } from '@gleaner/testing';
import { afterEach, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nameFile } from '../src/file-name.ts';
import { DocumentStore } from '../src/index.ts';
import { spooled, useStores } from './stores.ts';

const { open } = useStores();
afterEach(cleanUp);

describe.each(['disk', 's3'] as const)('on %s', (kind) => {
  async function openDocuments() {
    const documents = new DocumentStore(await open(kind));
    const save = async (folder: string, name: string, content: string) => {
      const url = `http://site.test/${encodeURIComponent(name)}`;
      return documents.save({ folder, url, contentDisposition: null, type: 'pdf', file: await spooled(content) });
    };
    const read = async (folder: string, name: string) => text((await documents.open(folder, name)).body);
    return { documents, save, read };
  }

  test('a second file of one name gets another name, and saving again changes nothing', async () => {
    const { documents, save, read } = await openDocuments();
    const [first, second] = [await save('f', 'Q1 + ü%.pdf', 'one'), await save('f', 'Q1 + ü%.pdf', 'two')];
    expect([first.name, second.name]).toEqual(['Q1 + ü%.pdf', `Q1 + ü%~${second.sha256.slice(0, 12)}.pdf`]);
    expect([await save('f', first.name, 'one'), await save('f', first.name, 'two')]).toEqual([first, second]);
    expect([await read('f', first.name), await read('f', second.name)]).toEqual(['one', 'two']);
    const [datedFirst, datedSecond] = [first, second].map((file) => ({ ...file, savedAt: expect.any(String) }));
    expect(new Set((await documents.list('f')).files)).toEqual(new Set([datedFirst, datedSecond]));

    await documents.delete('f', first.name);
    await expect(read('f', first.name)).rejects.toMatchObject({ code: 'not_found' });
    expect((await documents.list('f')).files).toEqual([datedSecond]);
  });

  test('files of one name that are saved at once each answer to the name they were given', async () => {
    const { documents, save, read } = await openDocuments();
    for (let round = 0; round < 5; round++) {
      const contents = ['a', 'b', 'c', 'a', 'b'];
      const saved = await Promise.all(contents.map((content) => save(`f${round}`, 'x.pdf', content)));
      expect(await Promise.all(saved.map(({ folder, name }) => read(folder, name)))).toEqual(contents);
      expect((await documents.list(`f${round}`)).files).toHaveLength(3);
    }
  });

  test('any text is a folder of its own, and paging gives each once', async () => {
    const { documents, save, read } = await openDocuments();
    const long = '語'.repeat(199);
    const names = ['..', '../x', 'a', 'a/b', 'a%2Fb', 'a0', 'a-', '~', 'a\0\nb', '<b> & c', `${long}1`, `${long}2`];
    for (const folder of names) await save(folder, 'x.pdf', folder);
    for (const folder of names) expect(await read(folder, 'x.pdf')).toBe(folder);
    await documents.delete('a');
    await documents.delete(`${long}1`, 'x.pdf');
    const seen = [];
    for (let batch = { cursor: '', hasMore: true, folders: [] as string[] }; batch.hasMore;) {
      batch = await documents.folders({ cursor: batch.cursor, limit: 3 });
      seen.push(...batch.folders);
    }
    expect(seen.toSorted()).toEqual(names.filter((name) => name !== 'a' && name !== `${long}1`).toSorted());
  });

  test('a large folder is paged, and does not hide the folders after it', async () => {
    const { documents, save } = await openDocuments();
    const names = Array.from({ length: 205 }, (_, index) => `${100 + index}.pdf`);
    for (let at = 0; at < names.length; at += 10) {
      await Promise.all(names.slice(at, at + 10).map((name) => save('large', name, name)));
    }
    await save('large0', 'x.pdf', 'x');
    const first = await documents.list('large');
    const rest = await documents.list('large', { cursor: first.cursor, limit: 105 });
    expect([first.hasMore, rest.hasMore]).toEqual([true, false]);
    expect([...first.files, ...rest.files].map((file) => file.name)).toEqual(names);
    expect((await documents.folders()).folders).toEqual(['large', 'large0']);
  });

  test('a name that is a path finds nothing, and a made-up cursor is refused', async () => {
    const { documents, save } = await openDocuments();
    await save('f', 'x.pdf', 'x');
    for (const name of ['', '..', '../f/x.pdf', 'x.pdf/', 'x'.repeat(999)]) {
      await expect(documents.open('f', name)).rejects.toMatchObject({ code: 'not_found' });
      await expect(documents.delete('f', name)).rejects.toMatchObject({ code: 'not_found' });
    }
    await expect(documents.list('f', { cursor: 'nonsense' })).rejects.toThrow('cursor');
  });
});

test.each([
  ['/a/Annual%20Report.PDF?v=2', null, 'Annual Report.pdf'],
  ['/download.php', null, 'download.php.pdf'],
  ['/', 'inline', 'document.pdf'],
  ['/100%.pdf', null, '100%.pdf'],
  ['/x', 'attachment; filename="plan.pdf"', 'plan.pdf'],
  ['/x', 'attachment; FILENAME=my plan.pdf;', 'my plan.pdf'],
  ['/x', 'filename="plan.pdf"', 'plan.pdf'],
  ['/x', `attachment; filename="a.pdf"; filename*=UTF-8''%E2%82%AC.pdf`, '€.pdf'],
  ['/x', `attachment; filename="${Buffer.from('Größe').toString('latin1')}.pdf"`, 'Größe.pdf'],
  ['/x', 'attachment; filename="Größe.pdf"', 'Größe.pdf'],
  ['/x', 'attachment; filename="../../.profile"', 'profile.pdf'],
  ['/x', 'attachment; filename=".."', 'x.pdf'],
  ['/x', 'attachment; filename="NUL.pdf"', '_NUL.pdf'],
])('%s with the disposition %s is named %s', (path, disposition, name) => {
  expect(nameFile(`http://site.test${path}`, disposition, 'pdf')).toBe(name);
});

test('whatever a site calls a file, its name is one short, visible part of a path', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 300 }), fc.string(), (offered, raw) => {
    for (const disposition of [`attachment; filename*=UTF-8''${encodeURIComponent(offered)}`, `a; filename=${raw}`]) {
      const name = nameFile('http://site.test/', disposition, 'xlsx');
      expect(name).toMatch(/^(?![.\s-])[^/\\~:\p{C}]+\.xlsx$/u);
      expect(Buffer.byteLength(name)).toBeLessThan(200);
    }
  });
  fc.assert(property, { seed: 1 });
});
