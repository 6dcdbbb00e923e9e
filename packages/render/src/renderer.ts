import type { Logger } from '@gleaner/engine';
import { LRUCache } from 'lru-cache';
import { AppRoutes } from './app-routes.ts';
import { Browsers } from './browsers.ts';
import { type Chromium, launch, LaunchError, type Program } from './chromium.ts';
import { renderPage, type Site } from './render-page.ts';
import type { Renderer, RenderJob } from './types.ts';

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

  function siteOf({ crawlId, userAgent, page }: RenderJob): Site {
    const { origin } = page.url;
    const key = `${crawlId} ${origin}`;
    const site = sites.get(key) ?? { owner: { key, origin, userAgent }, routes: new AppRoutes(), menus: new Set() };
    sites.set(key, site);
    return site;
  }

  return {
    async render(job) {
      try {
        return await browsers.use(job.signal, (tabs) => renderPage(job, siteOf(job), tabs));
      } catch (error) {
        if (error instanceof LaunchError) return { noBrowser: error.message };
        throw error;
      }
    },
    close: () => browsers.close(),
  };
}
