import type { Stack } from '@gleaner/runtime';
import { FolderReader, namesFolder } from '@gleaner/search/folder';
import { LRUCache } from 'lru-cache';
import type { Access } from './access.ts';
import { ClosingTransport } from './closing-transport.ts';
import type { Library } from './library.ts';
import { serversOf } from './server.ts';
import { Session } from './session.ts';

const OPEN_FOLDERS = 32;

export interface StdioOptions {
  /** Ids of crawls, and paths of output folders. */
  opened: string[];
  access?: Access;
  openStack: () => Promise<Stack>;
  /** Ends the serving early. */
  stopped: Promise<unknown>;
}

/** Serves one client, until it closes stdin. Throws at once if something that is to be opened is not there. */
export async function serveStdio({ opened, access, openStack, stopped }: StdioOptions): Promise<void> {
  let session: Promise<Session> | undefined;
  const folders = new LRUCache<string, FolderReader>({
    max: OPEN_FOLDERS,
    memoMethod: (path) => new FolderReader(path),
    dispose: (folder) => folder.close(),
  });
  const library: Library = {
    opened,
    async crawls() {
      session ??= openStack().then((stack) => new Session(stack, access));
      // The next call tries again.
      session.catch(() => (session = undefined));
      return (await session).crawls;
    },
    folder: (crawlId) => (namesFolder(crawlId) ? folders.memo(crawlId) : undefined),
  };

  try {
    // Someone who opens only folders may have no Redis, and needs none until the model fetches a page.
    if (opened.length === 0) await library.crawls();
    for (const name of opened) if (!library.folder(name)) await (await library.crawls()).get(name);
    const server = serversOf(library)();
    const closed = new Promise<void>((resolve) => (server.server.onclose = resolve));
    await server.connect(new ClosingTransport());
    await Promise.race([closed, stopped]);
    await server.close();
  } finally {
    await (await session?.catch(() => undefined))?.close();
  }
}
