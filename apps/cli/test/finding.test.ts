import { GleanerClient } from '@gleaner/client';
import { waitForEnd } from '@gleaner/results';
import type { Crawl, CrawlQuery } from '@gleaner/schema';
import { cleanUp, links, serve } from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { startFleet } from './integrations/fleet.ts';
import { FAST, recordsOf, User } from './user.ts';

afterEach(cleanUp);

test('lists filter by name, tag, status, host and schedule', async () => {
  // Without a worker nothing is fetched, so the hosts need not exist.
  const fleet = await startFleet(['api']);
  const client = new GleanerClient({ url: fleet.url });
  const docs = await client.submit({
    urls: ['https://docs.example.test/'],
    name: ' Café docs ',
    tags: ['prod', 'Team A'],
  });
  const blog = await client.submit({ urls: ['https://bücher.test:8443/'], name: 'blog', tags: ['prod'] });
  const many = await client.submit({ urls: Array.from({ length: 30 }, (_, n) => `https://h${n}.notexample.test/`) });
  await client.cancel(blog.id);
  await waitForEnd(client, blog.id);
  const request = { urls: ['https://example.test/'], name: 'nightly' };
  const schedule = (await fleet.call('/api/v1/schedules', { cron: '0 0 1 1 *', request })).json.id;
  await fleet.call(`/api/v1/schedules/${schedule}/run`, {});
  const [run] = (await client.list()).crawls;
  expect(docs).toMatchObject({ name: 'Café docs', tags: ['prod', 'Team A'], schedule: null });
  expect(run).toMatchObject({ name: 'nightly', schedule });

  const cases: [CrawlQuery, Crawl[]][] = [
    [{ name: 'CAFE\u0301 DOCS' }, [docs]],
    [{ name: 'docs' }, []],
    [{ name: '*o*' }, [blog, docs]],
    [{ tag: 'prod' }, [blog, docs]],
    [{ tag: ['team a', 'prod'] }, [docs]],
    [{ status: 'cancelled' }, [blog]],
    [{ status: ['queued', 'failed'], tag: 'prod' }, [docs]],
    [{ host: 'Example.test' }, [run, docs]],
    [{ host: 'https://bücher.test/any' }, [blog]],
    [{ host: 'bücher.test:81' }, []],
    [{ host: 'h29.notexample.test' }, [many]],
    [{ schedule }, [run]],
  ];
  const idsOf = (crawls: Crawl[]) => crawls.map(({ id }) => id);
  for (const [query, crawls] of cases)
    expect([query, idsOf((await client.list(query)).crawls)]).toEqual([query, idsOf(crawls)]);

  const first = await client.list({ tag: 'prod', limit: 1 });
  expect(first).toMatchObject({ crawls: [{ id: blog.id }], hasMore: true });
  expect(await client.list({ tag: 'prod', limit: 1, cursor: first.cursor })).toMatchObject({
    crawls: [{ id: docs.id }],
    hasMore: false,
  });
  expect((await fleet.call('/api/v1/crawls?tag=prod&tag=team%20a&name=')).json.crawls).toHaveLength(1);
  expect((await fleet.call('/api/v1/crawls?status=done')).status).toBe(400);
  await expect(client.submit({ urls: ['https://example.test/'], name: 'a\u001b[2Jb' })).rejects.toThrow('one line');

  const call = { name: 'list', arguments: { tag: 'prod', name: 'blog' } };
  const listed = await fetch(`${fleet.url}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: call }),
  });
  expect(JSON.parse((await listed.json()).result.content[0].text)).toMatchObject({ crawlId: blog.id });

  const { stdout } = await new User().run('list', '--server', fleet.url, '--tag', 'prod', '--host', 'example.test');
  expect(stdout.split('\n').slice(1)).toEqual([expect.stringMatching(/Café docs {2}\[prod, Team A]$/), '']);
});

test("a command's crawl stays once it is delivered only if it has a name or a tag", async () => {
  const [user, site] = [new User(), await serve({ '/': links() })];
  await user.run('crawl', site.url, '--json', ...FAST);
  await user.run('crawl', site.url, '--json', '--tag', 'a,b', '--tag', 'c', ...FAST);
  const crawls = recordsOf<Crawl>((await user.run('list', '--json', '--status', 'completed')).stdout);
  expect(crawls).toMatchObject([{ tags: ['a', 'b', 'c'] }]);
  expect(await user.run('status', crawls[0].id)).toMatchObject({
    stdout: expect.stringContaining('a, b, c'),
    stderr: '',
  });
  expect((await user.run('list', '--name', 'other')).stderr).toBe('No crawl fits.\n');
});
