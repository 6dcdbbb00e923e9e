import { cleanUp } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { scheduleUpdateSchema } from '../src/index.ts';
import { open, request, yearly } from './open.ts';

afterEach(cleanUp);

const secrets = {
  urls: ['http://ann:p%40ss@127.0.0.1:9/'],
  headers: { 'x-token': 'one' },
  cookies: { session: 'two' },
  proxy: 'http://127.0.0.1:8/',
};

async function withSecrets() {
  const { engine, schedules } = await open();
  const { id } = await schedules.create({ ...yearly, request: secrets });
  // The API hands on the body as its schema gives it.
  const edit = (body) => schedules.update(id, scheduleUpdateSchema.parse(body));
  const sent = async () => {
    const crawl = await engine.crawls.cancel((await schedules.runNow(id)).id);
    return engine.frontier.read.secrets(crawl.id);
  };
  return { edit, sent, shown: () => schedules.get(id) };
}

test('a request that is read, changed and sent back keeps its secrets', async () => {
  const { edit, sent, shown } = await withSecrets();
  const before = await sent();
  const edited = await edit({ request: { ...(await shown()).request, urls: ['http://127.0.0.1:9/docs'], limit: 5 } });
  expect(edited).toMatchObject({ request: { limit: 5 }, secrets: ['urls', 'headers', 'cookies', 'proxy'] });
  expect(await sent()).toEqual(before);
});

test('a secret is replaced, cleared or removed by name', async () => {
  const { edit, sent } = await withSecrets();
  await edit({ request: { ...request, headers: { 'x-token': 'new' }, proxy: null } });
  expect(await sent()).toMatchObject({ headers: { 'x-token': 'new', cookie: 'session=two' }, proxy: null });
  expect((await edit({ removeSecrets: ['urls', 'cookies'] })).secrets).toEqual(['headers']);
  expect((await sent())!.logins).toEqual({});
  expect((await edit({ request: { ...request, headers: {} } })).secrets).toEqual([]);
});

test.each(['http://127.0.0.2:9/', 'https://127.0.0.1:9/', 'http://127.0.0.1:10/'])(
  'no secret follows an edit to %s unasked',
  async (other) => {
    const { edit, sent } = await withSecrets();
    await expect(edit({ request: { urls: [...request.urls, other] } })).rejects.toMatchObject({
      code: 'invalid',
      fields: [{ field: 'request.headers' }, { field: 'request.cookies' }],
    });
    await edit({ request: { urls: [other], headers: { 'x-token': 'new' } }, removeSecrets: ['cookies'] });
    const { headers, logins } = (await sent())!;
    expect([headers, logins]).toEqual([{ 'x-token': 'new' }, {}]);
  },
);

test('a baseline that has been deleted does not block an edit', async () => {
  const { engine, schedules } = await open();
  const { id: baseline } = await engine.crawls.cancel((await engine.crawls.submit(request)).id);
  const { id } = await schedules.create({ ...yearly, request: { ...request, baseline } });
  await engine.crawls.delete(baseline);
  expect((await schedules.update(id, { request: { ...request, baseline, limit: 5 } })).request['limit']).toBe(5);
  expect((await schedules.runNow(id)).options.baseline).toBeNull();
  await expect(schedules.update(id, { request: { ...request, baseline: 'typo' } })).rejects.toThrow('baseline');
});
