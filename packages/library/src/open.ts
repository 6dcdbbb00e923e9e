import { openRuntime } from '@gleaner/runtime';
import { LocalGleaner } from './local-gleaner.ts';
import { settingsOf } from './settings.ts';
import type { Gleaner, GleanerOptions } from './types.ts';

const ignore = (): void => {};
const SILENT = { debug: ignore, info: ignore, warn: ignore, error: ignore };

export async function open(options: GleanerOptions): Promise<Gleaner> {
  const runtime = await openRuntime(settingsOf(options), options.log ?? SILENT, {
    works: true,
    allow: options.allowNetworks,
  });
  try {
    // A plug-in that cannot be loaded stops the opening, and not the first crawl.
    return new LocalGleaner(runtime, await runtime.extractors());
  } catch (error) {
    await runtime.close();
    throw error;
  }
}
