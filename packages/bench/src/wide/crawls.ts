import type { PageRecord } from '@gleaner/schema';
import { delayed, redirect, serve, startS3, temporaryFolder } from '@gleaner/testing';
import { GeneratedWeb } from '../scale/web.ts';
import { crawlers, crawlInto } from './crawlers.ts';
import { type Feature, numbered, type Trial } from './feature.ts';
import { crawlToEnd, LIFTED, LIFTED_FLAGS, lines, okUrls, readAll, readFirecrawlJob, recordsIn } from './interfaces.ts';
import type { Rig } from './rig.ts';
import { ADDRESS, notes, pathOf, serveSecurely, urlsOf } from './sites.ts';

const LATENCY_MS = 100;

export const crawl: Feature = {
  title: 'pages of a site',
  size: 1000,
  async stage(size) {
    const { url } = await serve(notes(size), { address: ADDRESS });
    const mappers: Trial[] = [
      { via: 'command', variant: '`map`', run: async (rig) => lines(await rig.command(['map', url, ...LIFTED_FLAGS])) },
      { via: 'library', variant: '`map`', run: (rig) => rig.library.call('map', url, { speed: LIFTED }) },
      {
        via: 'steps',
        variant: 'mapper',
        async run(rig) {
          const body = { urlVar: url, maxDepth: 10, delayMs: 0 };
          return (await rig.client.step<{ out: { urls: string[] } }>('website_mapper', body)).out.urls;
        },
      },
    ];
    return { expected: urlsOf(url, size), trials: [...crawlers(url), ...mappers] };
  },
};

export const s3: Feature = {
  title: 'pages of a site, stored in S3',
  size: crawl.size,
  async stage(size) {
    const [{ url }, { env }] = await Promise.all([serve(notes(size), { address: ADDRESS }), startS3()]);
    const [command, api] = crawlers(url);
    // A server makes the bucket before it is timed, and so must the command.
    const trials = [{ ...command!, prepare: (rig: Rig) => rig.command(['list']) }, api!];
    return { expected: urlsOf(url, size), env, trials };
  },
};

export const recrawl: Feature = {
  title: 'unchanged pages, crawled again',
  size: crawl.size,
  async stage(size) {
    const { url } = await serve(notes(size), { address: ADDRESS });
    const unchanged = (pages: PageRecord[]): string[] => okUrls(pages.filter(({ change }) => change === 'unchanged'));
    const out = temporaryFolder();
    let baseline: string;
    const trials: Trial[] = [
      {
        via: 'command',
        prepare: (rig) => crawlInto(rig, url, out),
        run: async (rig) => unchanged(await crawlInto(rig, url, out)),
      },
      {
        via: 'API',
        prepare: async (rig) => (baseline = await crawlToEnd(rig, { urls: [url] })),
        run: async (rig) => unchanged(await readAll(rig, await crawlToEnd(rig, { urls: [url], baseline }))),
      },
    ];
    return { expected: urlsOf(url, size), trials };
  },
};

export const latency: Feature = {
  title: `pages over HTTPS, ${LATENCY_MS} ms each, ${LIFTED.concurrency} at a time`,
  size: 1600,
  async stage(size) {
    const { url, certificate } = await serveSecurely(delayed(notes(size), LATENCY_MS));
    // robots.txt and then the start page come before all the others.
    const idealMs = (2 + Math.ceil((size - 1) / LIFTED.concurrency)) * LATENCY_MS;
    const trials = crawlers(url).filter(({ via }) => via !== 'library');
    return { expected: urlsOf(url, size), env: { NODE_EXTRA_CA_CERTS: certificate }, idealMs, trials };
  },
};

export const hosts: Feature = {
  title: 'hosts of one page',
  size: 1000,
  async stage(size) {
    const web = new GeneratedWeb(size, size);
    await web.listen();
    const urls = numbered(size, (page) => web.urlOf(page));
    type Answer = { url: string; crawl: { outcome: string } };
    const answered = (records: Answer[]): string[] =>
      records.filter((record) => record.crawl.outcome === 'ok').map(({ url }) => url);
    const trials: Trial[] = [
      {
        via: 'command',
        run: async (rig) =>
          answered(recordsIn(await rig.command(['scrape', '--input', '-', '--json'], urls.join('\n')))),
      },
      { via: 'API', run: async (rig) => okUrls(await readAll(rig, await crawlToEnd(rig, { urls, follow: false }))) },
      {
        via: 'steps',
        async run(rig) {
          const body = {
            settings: { concurrency: 32 },
            step_timeout_seconds: 1200,
            records: urls.map((url) => ({ url })),
          };
          return answered((await rig.client.step<{ records: Answer[] }>('web_crawl', body)).records);
        },
      },
      {
        via: '/v2',
        async run(rig) {
          const job = await rig.http<{ url: string }>('/v2/batch/scrape', { urls });
          return (await readFirecrawlJob(rig, job.url)).map(({ metadata }) => metadata.sourceURL);
        },
      },
      { via: 'library', run: async (rig) => okUrls(await rig.library.call('scrape', { urls })) },
    ];
    return { expected: urls, trials };
  },
};

export const redirects: Feature = {
  title: 'redirects in a batch, read from its archive',
  size: 1000,
  async stage(size) {
    const pages = notes(size, 0);
    const site = await serve(
      (request, response) =>
        (request.url!.startsWith('/old/') ? redirect(request.url!.slice(4), 301) : pages)(request, response),
      { address: ADDRESS },
    );
    const urls = numbered(size, (page) => `${site.url}/old${pathOf(page)}`);
    let id: string;
    const trial: Trial = {
      via: '/v2',
      prepare: async (rig) => rig.archived((id = await crawlToEnd(rig, { urls, follow: false }))),
      run: async (rig) =>
        (await readFirecrawlJob(rig, `/v2/batch/scrape/${id}`)).map(({ metadata }) => metadata.sourceURL),
    };
    return { expected: urls, trials: [trial] };
  },
};
