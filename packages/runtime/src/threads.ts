import { ExtractionPool } from '@gleaner/extraction-pool';
import { loadPlugins, type Plugins } from '@gleaner/plugins';
import type { Settings } from '@gleaner/schema';

/** Starts the threads that extract and run plug-ins. `folder` holds their built files. */
export class Threads {
  constructor(
    private readonly settings: Pick<Settings, 'workerThreads' | 'plugins'>,
    private readonly folder: URL | string = import.meta.url,
  ) {}

  readonly newPool = (): ExtractionPool =>
    new ExtractionPool({
      threads: this.settings.workerThreads,
      threadFile: new URL('extraction-thread.js', this.folder),
    });

  /** Throws a `misconfigured` error that names a file which cannot serve. */
  loadPlugins(): Promise<Plugins> {
    return loadPlugins(this.settings.plugins, new URL('plugin-thread.js', this.folder));
  }
}
