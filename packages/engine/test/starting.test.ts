import { parseCrawlRequest } from '@gleaner/schema';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Alarm } from '../src/alarm.ts';
import { isCrawlId, mirrored, newCrawlId } from '../src/crawl-id.ts';
import { readStart } from '../src/start-urls.ts';
import { audienceOf } from '../src/submit.ts';

test('mirroring an id reverses its order, and undoes itself', () => {
  const id = fc.stringMatching(/^[0-9a-z]{20}$/);
  fc.assert(
    fc.property(id, id, (a, b) => mirrored(mirrored(a)) === a && a < b === mirrored(a) > mirrored(b)),
    { seed: 1 },
  );
  expect([isCrawlId(newCrawlId()), isCrawlId('../../../../etc/passwd')]).toEqual([true, false]);
});

test("a request's secrets are set apart from all that is shown, and bound to its origins", async () => {
  const urls = ['https://ann:hunter2@a.test/docs/x', 'http://b.test', 'ftp://bob:hunter3@c.test'];
  const { secrets, ...shown } = await readStart(
    parseCrawlRequest({ urls, headers: { Cookie: 'a=1' }, cookies: { b: '2' } }),
  );
  expect(JSON.stringify(shown)).not.toContain('hunter');
  expect(shown).toMatchObject({
    anchors: ['a.test/docs/', 'b.test/'],
    invalid: [{ text: expect.stringContaining('c.test') }],
  });
  expect(secrets.origins).toEqual(['https://a.test', 'http://b.test']);
  expect(secrets.logins).toEqual({ 'https://a.test': `Basic ${btoa('ann:hunter2')}` });
});

test.each([
  [{ follow: false }, 100, 'urgent'],
  [{ follow: false }, 101, 'fleet'],
  [{ limit: 100 }, 1, 'urgent'],
  [{}, 1, 'fleet'],
])('%j with %i URLs goes to the slots of: %s', (request, urlCount, audience) => {
  const options = parseCrawlRequest({ urls: ['a.test'], ...request });
  expect(audienceOf({ options, urlCount } as never)).toBe(audience);
});

test('a ring ends a sleep, and one that comes before it is not lost', async () => {
  const alarm = new Alarm();
  alarm.ring();
  await expect(alarm.wait(1e9)).resolves.toBeUndefined();
  setImmediate(() => alarm.ring());
  await expect(alarm.wait(1e9)).resolves.toBeUndefined();
});
