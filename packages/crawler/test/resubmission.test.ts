import { cleanUp, links, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './fleet.ts';

afterEach(cleanUp);

test('a request that is sent again runs even if the first call died before it told the workers', async () => {
  const [{ crawls, engine, addWorker, finish }, site] = [await startFleet({ workers: 0 }), await serve(links())];
  const submit = () => crawls.submit({ urls: [site.url], sitemaps: false }, { idempotencyKey: 'key' });
  const { id } = await submit();
  await engine.frontier.index.remove(id);

  expect((await submit()).id).toBe(id);
  await addWorker();
  expect((await finish(id)).outcomes).toEqual({ ok: 1 });
});
