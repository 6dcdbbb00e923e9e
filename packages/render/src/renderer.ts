import type { Logger } from '@gleaner/engine';
import type { BrowserContextOptions } from 'playwright-core';
import { Browsers } from './browsers.ts';
import { type Chromium, launch, LaunchError, type Program } from './chromium.ts';
import { Tab } from './tab.ts';
import type { Renderer } from './types.ts';

const CONTEXT: BrowserContextOptions = {
  acceptDownloads: false,
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
  viewport: { width: 1280, height: 1024 },
};

export function createRenderer(program: Program, log: Logger): Renderer {
  const browsers = new Browsers(async (): Promise<Chromium> => {
    log.debug({ ...program }, 'starting a browser');
    return launch(program).catch((error: unknown) => {
      if (error instanceof LaunchError) log.warn({ error: error.message }, 'cannot start a browser');
      throw error;
    });
  });
  return {
    async render(job) {
      const options = { ...CONTEXT, userAgent: job.userAgent };
      try {
        return await browsers.use(options, job.signal, (context, cpuWait) => new Tab(job, cpuWait).render(context));
      } catch (error) {
        if (error instanceof LaunchError) return { noBrowser: error.message };
        throw error;
      }
    },
    close: () => browsers.close(),
  };
}
