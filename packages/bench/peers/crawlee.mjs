// node crawlee.mjs JOB START_URL OUT_DIR, where JOB is links, turndown or readability. Prints the URLs that it read.
// Tuned for speed: no logging, robots.txt, cookies, sessions or retries; an in-memory queue and a plain seen-set.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CheerioCrawler, Configuration, log, LogLevel } from '@crawlee/cheerio';

const [job, start, out] = process.argv.slice(2);
const { origin } = new URL(start);
log.setLevel(LogLevel.OFF);

async function converter() {
  if (job === 'links') return null;
  const turndown = new (await import('turndown')).default({ headingStyle: 'atx', codeBlockStyle: 'fenced' });
  turndown.remove(['script', 'style', 'head']);
  if (job === 'turndown') return (html) => turndown.turndown(html);
  const [{ Readability }, { parseHTML }] = await Promise.all([import('@mozilla/readability'), import('linkedom')]);
  return (html) => turndown.turndown(new Readability(parseHTML(html).document).parse()?.content ?? '');
}

const convert = await converter();
const seen = new Set([start]);
const read = [];
const crawler = new CheerioCrawler(
  {
    minConcurrency: 32,
    maxConcurrency: 32,
    maxRequestRetries: 0,
    useSessionPool: false,
    persistCookiesPerSession: false,
    preNavigationHooks: [(_context, options) => void (options.useHeaderGenerator = false)],
    async requestHandler({ request, $, body, crawler }) {
      const fresh = [];
      for (const { attribs } of $('a[href]').toArray()) {
        const url = URL.parse(attribs.href.split('#')[0], request.url);
        if (url?.origin !== origin || seen.has(url.href)) continue;
        seen.add(url.href);
        fresh.push(url.href);
      }
      if (fresh.length > 0) await crawler.requestQueue.addRequests(fresh.map((url) => ({ url, uniqueKey: url })));
      read.push(request.url);
      if (convert) writeFileSync(join(out, `${read.length}.md`), convert(body.toString()));
    },
  },
  new Configuration({ persistStorage: false, purgeOnStart: false, memoryMbytes: 16_000 }),
);
await crawler.run([start]);
// A response that Crawlee skipped keeps its socket open, and waiting for that is no part of the crawl.
process.stdout.write(`${read.join('\n')}\n`, () => process.exit());
