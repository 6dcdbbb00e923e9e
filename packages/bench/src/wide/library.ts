import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { PageRecord, Submitted } from '@gleaner/schema';
import { GLEANER_PATH } from '@gleaner/testing';

/** The benchmark runs as a bundle in packages/bench/dist. */
export const programPath = (name: string): string => fileURLToPath(new URL(`../programs/${name}`, import.meta.url));

type Message = { item: PageRecord } | { result: unknown } | { error: string };

/** The built library in a process of its own, whose cost can be told from the benchmark's. One call at a time. */
export class Library {
  private constructor(private readonly child: ChildProcess) {}

  static async open(env: Record<string, string>): Promise<Library> {
    const entry = new URL('index.js', pathToFileURL(GLEANER_PATH)).href;
    const library = new Library(fork(programPath('library.mjs'), [entry], { env: { ...process.env, ...env } }));
    await library.answer();
    return library;
  }

  get pid(): number {
    return this.child.pid!;
  }

  async call<Result>(name: 'scrape' | 'map' | 'search', ...args: unknown[]): Promise<Result> {
    this.child.send({ name, args });
    return (await this.answer()).result as Result;
  }

  async crawl(request: Submitted): Promise<{ id: string; pages: PageRecord[] }> {
    this.child.send({ name: 'crawl', args: [request] });
    const { result, items } = await this.answer();
    return { id: result as string, pages: items };
  }

  async close(): Promise<void> {
    if (!this.child.connected) return;
    this.child.disconnect();
    await once(this.child, 'exit');
  }

  private async answer(): Promise<{ result: unknown; items: PageRecord[] }> {
    const items: PageRecord[] = [];
    for await (const [message] of on(this.child, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>) {
      if ('error' in message) throw new Error(message.error);
      if ('result' in message) return { result: message.result, items };
      items.push(message.item);
    }
    throw new Error('The program with the library has ended');
  }
}
