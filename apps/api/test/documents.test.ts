import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { GleanerClient } from '@gleaner/client';
import { spool } from '@gleaner/storage';
import { cleanUp, startRedis, temporaryFolder } from '@gleaner/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { send } from './requests.ts';
import { startServer, type TestServer } from './server.ts';

let server: TestServer;
let documents: GleanerClient['documents'];
beforeAll(async () => {
  server = await startServer((await startRedis()).url);
  ({ documents } = new GleanerClient(server));
});
afterAll(cleanUp);

const BYTES = Buffer.from([0x25, 0x50, 0x44, 0x46, 0, 0xff, 0xfe, 13, 10]);

async function save(folder: string, name: string) {
  const file = await spool(Readable.from([BYTES]), temporaryFolder());
  const url = `http://127.0.0.1:9/${encodeURIComponent(name)}`;
  return server.engine.documents.save({ folder, url, contentDisposition: null, type: 'pdf', file });
}

test.each(['case-17', 'a/b c', '..', '100% é?#'])(
  'a file in the folder %j is listed, downloaded and deleted',
  async (folder) => {
    const file = await save(folder, 'report.pdf');
    expect((await documents.folders()).folders).toEqual([folder]);
    expect((await documents.list(folder)).files).toMatchObject([file]);
    expect(await buffer(documents.download(folder, file.name))).toEqual(BYTES);
    await documents.delete(folder, file.name);
    await expect(buffer(documents.download(folder, file.name))).rejects.toMatchObject({ code: 'not_found' });
  },
);

test('a download is an attachment that a browser neither sniffs nor runs, whatever its name', async () => {
  await save('names', '報告; é.pdf');
  const [file] = (await send(`${server.url}/api/v1/documents?folder=names`)).json.files;
  const { headers } = await send(server.url + file.url);
  expect(headers).toMatchObject({
    'content-type': 'application/pdf',
    'x-content-type-options': 'nosniff',
    'content-length': '9',
  });
  expect(headers['content-disposition']).toMatch(/^attachment; filename="[ -~]+"; filename\*=UTF-8''%E5%A0%B1/);
  expect(headers['content-security-policy']).toContain('sandbox');
});

test('a name cannot reach outside its folder', async () => {
  await save('private', 'a.pdf');
  for (const name of ['..%2Fprivate%2Fa.pdf', '%00', '..%5Ca.pdf']) {
    expect((await send(`${server.url}/api/v1/documents/other/${name}`)).status).toBe(404);
  }
});

test('a folder is deleted when that is asked for, and not when a name is left empty', async () => {
  await save('whole', 'a.pdf');
  expect((await send(`${server.url}/api/v1/documents/whole/`, { method: 'DELETE' })).status).toBe(400);
  await expect(documents.delete('whole', '')).rejects.toMatchObject({ code: 'invalid' });
  expect((await documents.list('whole')).files).toHaveLength(1);
  await documents.delete('whole');
  expect((await documents.list('whole')).files).toEqual([]);
});
