import type { Logger } from '@gleaner/engine';
import { LRUCache } from 'lru-cache';
import { AppRoutes } from './app-routes.ts';
import { Browsers } from './browsers.ts';
import { type Chromium, launch, LaunchError, type Program } from './chromium.ts';
import { renderPage, type Site } from './render-page.ts';
import type { Tab, TabOwner } from './tab.ts';
import type { NoBrowser, Rendered, RenderJob } from './types.ts';

export interface Renderer {
  /** The page's HTML once its scripts have run, or the URL that they sent the browser on to. Throws `Refused`. */
  render(job: RenderJob): Promise<Rendered>;
  /** Runs `work` in a new tab, which is then closed. */
  withTab<Value>(
    owner: TabOwner,
    signal: AbortSignal,
    work: (tab: Tab) => Promise<Value>,
  ): Promise<{ value: Value } | NoBrowser>;
  close(): Promise<void>;
}

const MAX_SITES = 100;

export function createRenderer(program: Program, log: Logger): Renderer {
  const sites = new LRUCache<string, Site>({ max: MAX_SITES });
  const browsers = new Browsers(async (): Promise<Chromium> => {
    log.debug({ ...program }, 'starting a browser');
    return launch(program).catch((error: unknown) => {
      if (error instanceof LaunchError) log.warn({ error: error.message }, 'cannot start a browser');
      throw error;
    });
  });

  function siteOf({ crawlId, userAgent, prelude, page }: RenderJob): Site {
    const { origin } = page.url;
    const key = `${crawlId} ${origin}`;
    const site = sites.get(key) ?? {
      owner: { key, origin, userAgent, prelude },
      routes: new AppRoutes(),
      menus: new Set(),
    };
    sites.set(key, site);
    return site;
  }

  return {
    render: (job) => browsers.use(job.signal, (tabs) => renderPage(job, siteOf(job), tabs)).catch(explainLaunch),
    withTab: (owner, signal, work) =>
      browsers
        .use(signal, async (tabs) => {
          const tab = await tabs.open(owner);
          return { value: await work(tab).finally(() => tabs.discard(tab)) };
        })
        .catch(explainLaunch),
    close: () => browsers.close(),
  };
}

function explainLaunch(error: unknown): NoBrowser {
  if (error instanceof LaunchError) return { noBrowser: error.message };
  throw error;
}
