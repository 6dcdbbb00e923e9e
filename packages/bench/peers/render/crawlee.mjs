// node crawlee.mjs BROWSER START_URL SLOTS. Prints each page that it read as a line of JSON, with its Markdown.
// Tuned for speed: no logging, fingerprints, sessions or retries, an in-memory queue, and a wait for the page's own heading.
import { Configuration, log, LogLevel, PlaywrightCrawler } from '@crawlee/playwright';
import Turndown from 'turndown';

const [executablePath, start, slots] = process.argv.slice(2);
log.setLevel(LogLevel.OFF);
const turndown = new Turndown({ headingStyle: 'atx' }).remove(['script', 'style', 'head']);

const crawler = new PlaywrightCrawler(
  {
    minConcurrency: Number(slots),
    maxConcurrency: Number(slots),
    maxRequestRetries: 0,
    useSessionPool: false,
    browserPoolOptions: { useFingerprints: false },
    launchContext: { launchOptions: { executablePath } },
    async requestHandler({ request, page, enqueueLinks }) {
      await page.waitForSelector('main h1', { timeout: 60_000 });
      console.log(JSON.stringify({ url: request.url, markdown: turndown.turndown(await page.content()) }));
      await enqueueLinks();
    },
  },
  new Configuration({ persistStorage: false, purgeOnStart: false, memoryMbytes: 16_000 }),
);
await crawler.run([start]);
