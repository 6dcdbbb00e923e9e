import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { PageRecord } from '@gleaner/schema';
import { type Child, type Exit, runGleaner, startGleaner, temporaryFolder } from '@gleaner/testing';

export const FAST = ['--rate', '1000', '--concurrency', '8'];

/** Someone with a data folder and a working folder, who runs one command after another. */
export class User {
  readonly cwd = temporaryFolder();
  readonly env: Record<string, string>;

  constructor(
    readonly dataDir = temporaryFolder(),
    env: Record<string, string> = {},
  ) {
    this.env = { GLEANER_DATA_DIR: dataDir, ...env };
  }

  run = (...args: string[]): Promise<Exit> => runGleaner(args, this);
  pipe = (input: string | Uint8Array, ...args: string[]): Promise<Exit> =>
    runGleaner(args, { env: this.env, cwd: this.cwd, input });
  start = (...args: string[]): Child => startGleaner(args, this);
  path = (...parts: string[]): string => join(this.cwd, ...parts);
  read = (...parts: string[]): string => readFileSync(this.path(...parts), 'utf8');

  /** The files of an output folder, less its state. */
  files = (folder: string): string[] => filesIn(this.path(folder)).filter((name) => !name.startsWith('.gleaner'));

  /** The process id of the embedded Redis, if one answers. */
  redisPid(): number | null {
    try {
      const options = { cwd: join(this.dataDir, 'redis'), stdio: 'pipe' } as const;
      return Number(
        /process_id:(\d+)/.exec(String(execFileSync('redis-cli', ['-s', 'redis.sock', 'info'], options)))![1],
      );
    } catch {
      return null;
    }
  }
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

export function recordsOf<Line = PageRecord>(jsonl: string): Line[] {
  return jsonl
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);
}

export const idOf = async (command: Child): Promise<string> => (await command.waitForOutput(/Crawl (\w{20})/))[1]!;
