import {
  buildDocx,
  cleanUp,
  flatSite,
  html,
  links,
  prose,
  redirect,
  serve,
  startRedis,
  status,
  temporaryFolder,
} from '@gleaner/testing';
import { afterEach, expect, test } from '@jest/globals';
import { withGleaner } from './program.ts';

afterEach(cleanUp);

test('a program crawls, scrapes and maps, with no signal handlers, and leaves no crawl behind', async () => {
  const site = await serve({
    '/': links('/a', '/gone', '/old'),
    '/a': links('/b'),
    '/b': links(),
    '/gone': status(404),
    '/old': redirect('/b'),
  });
  const dataDir = temporaryFolder();
  const result = await withGleaner(
    `const url = '${site.url}/';
    const run = gleaner.crawl({ urls: [url], speed });
    const depths = {};
    for await (const page of run) depths[new URL(page.url).pathname] = page.depth;
    const again = gleaner.crawl({ urls: [url], speed, baseline: run.crawl.id });
    for await (const page of again);
    const many = await Promise.all(Array.from({ length: 20 }, () => gleaner.scrape(url + 'a', { speed })));
    return {
      depths, status: run.crawl.status, changes: again.crawl.changes,
      one: (await gleaner.scrape(url + 'old')).finalUrl,
      several: (await gleaner.scrape({ urls: [url + 'gone', 'no url', url], speed })).map((page) => page.outcome),
      titles: [...new Set(many.map((page) => page.title))],
      map: (await gleaner.map(url, { speed })).sort(),
      handlers: ['SIGINT', 'SIGTERM', 'SIGHUP'].map((name) => process.listenerCount(name)),
    };`,
    { dataDir },
  );
  expect(result).toEqual({
    depths: { '/': 0, '/a': 1, '/gone': 1, '/old': 1, '/b': 1 },
    status: 'completed',
    changes: { unchanged: 3 },
    one: `${site.url}/b`,
    several: ['http_error', 'invalid_url', 'ok'],
    titles: ['Page /a'],
    map: [`${site.url}/`, `${site.url}/a`, `${site.url}/b`],
    handlers: [0, 0, 0],
  });
  expect(await withGleaner('return (await gleaner.crawls.list()).crawls', { dataDir })).toEqual([]);
});

test('a slow reader holds the crawl back, and still gets every page', async () => {
  const site = await serve(flatSite(400));
  const result = await withGleaner(
    `const run = gleaner.crawl({ urls: ['${site.url}'], speed, sitemaps: false });
    let [count, held] = [0, null];
    for await (const page of run) {
      if (++count > 1) continue;
      while ((await gleaner.crawls.activity(run.crawl.id)).lanes[0]?.waitingFor !== 'reader') await sleep(50);
      await sleep(1000);
      held = (await gleaner.crawls.get(run.crawl.id)).counts.done;
    }
    return { count, held };`,
  );
  expect(result.count).toBe(400);
  expect(result.held).toBeLessThanOrEqual(100);
});

test('pages that better URLs displace come again as duplicates, and do not stall the crawl', async () => {
  const names = Array.from({ length: 150 }, (_, n) => `/p${n}`);
  const routes = { '/': links(...names.map((name) => `/old${name}`), '/more'), '/more': links(...names) };
  for (const name of names) routes[name] = routes[`/old${name}`] = html(`<h1>${name}</h1><p>${prose(name)}</p>`);
  const site = await serve(routes);
  const result = await withGleaner(
    `const [last, all] = [new Map(), []];
    for await (const page of gleaner.crawl({ urls: ['${site.url}'], speed, sitemaps: false })) {
      last.set(new URL(page.url).pathname, page.duplicateOf ?? null);
      all.push(page.url);
      // A slow reader has the smallest window.
      if (all.length % 10 === 0) await sleep(110);
    }
    return { last: Object.fromEntries(last), count: all.length };`,
  );
  expect(result.count).toBeGreaterThan(302 + 50);
  for (const name of names) expect([result.last[name], result.last[`/old${name}`]]).toEqual([null, site.url + name]);
});

test("on a fleet's Redis, a crawl is cancelled by leaving its loop, by its signal and by close", async () => {
  const site = await serve(flatSite(300));
  const options = { redisUrl: (await startRedis()).url, dataDir: temporaryFolder() };
  const errors = await withGleaner(
    `const request = { urls: ['${site.url}'], speed: { rate: 20 } };
    for await (const page of gleaner.crawl(request)) break;
    const aborter = new AbortController();
    const drain = async (run, each) => { for await (const page of run) await each(); };
    const aborted = await drain(gleaner.crawl(request, { signal: aborter.signal }), () => aborter.abort()).catch((error) => error.name);
    const closed = await drain(gleaner.crawl(request), () => gleaner.close()).catch((error) => error.message);
    return [aborted, closed];`,
    options,
  );
  expect(errors).toEqual(['AbortError', 'This Gleaner has been closed.']);
  const statuses = await withGleaner(
    'return (await gleaner.crawls.list()).crawls.map((crawl) => crawl.status)',
    options,
  );
  expect(statuses).toEqual(['cancelled', 'cancelled', 'cancelled']);
});

test('extract reads a string as it is, and the bytes of a document', async () => {
  const html = `<meta charset="windows-1252"><title>Marée</title><main><h1>Marée</h1><p>${prose('tide')} <a href="/b">More</a></p></main>`;
  const docx = Buffer.from(buildDocx([prose('harbour')])).toString('base64');
  const [page, document] = await withGleaner(
    `return [await extract(${JSON.stringify(html)}, { url: 'https://harbour.test/a' }), await extract(Buffer.from('${docx}', 'base64'))];`,
  );
  expect(page).toMatchObject({ url: 'https://harbour.test/a', outcome: 'ok', title: 'Marée' });
  expect(page.markdown).toContain('[More](https://harbour.test/b)');
  expect(document.markdown).toContain(prose('harbour'));
});

test('bad input is a GleanerError that names its cause', async () => {
  const messages = await withGleaner(
    `const calls = [
      () => openGleaner({ plugin: ['a.mjs'] }),
      () => openGleaner({ plugins: ['missing.mjs'] }),
      () => gleaner.crawl({ urls: ['site.test'], depth: -1 }).next(),
      () => gleaner.scrape({ url: 'site.test' }),
      () => extract(5),
      () => extract('<p>', { selectors: { keep: ['a['] } }),
    ];
    const messages = [];
    for (const call of calls) await call().catch((error) => messages.push(error instanceof GleanerError && error.message));
    return messages;`,
  );
  const causes = [/^plugin/, /missing\.mjs cannot be loaded/, /^depth/, /^urls/, /^content/, /^selectors\.keep/];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});
