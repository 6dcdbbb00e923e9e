import { closeSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '@gleaner/engine';
import { GleanerError, messageOf } from '@gleaner/schema';
import { Line } from './line.ts';
import { type Lock, takeLock } from './lock.ts';
import { repairTail, runServer, SOCKET, startFailure } from './server.ts';

/** `sun_path` holds 104 bytes on macOS. The characters are those that a URL leaves alone. */
const USABLE_SOCKET_PATH = /^[\w./+-]{1,100}$/;
const USER = 'gleaner-user';
const POLL_MS = 3;
const SILENCE_MS = 30_000;
const RESTART_PAUSE_MS = 1000;
const PARTING_MS = 3000;
/** Redis rewrites its files only once they are large, and until then they hold the secrets of deleted crawls. */
const REWRITE_MS = 600_000;

/** One process's use of the data folder's Redis, which runs for as long as it has a user. */
export class EmbeddedRedis {
  readonly url: string;
  private readonly socketPath: string;
  private use: { line: Line; interest: number } | undefined;
  private leaving = false;

  private constructor(
    private readonly folder: string,
    private readonly log: Logger,
  ) {
    this.socketPath = reachableSocket(folder);
    this.url = `unix:${this.socketPath}`;
  }

  /** Starts the server unless it runs, and restarts it whenever it dies. It is spawned before this first waits. */
  static async join(dataDir: string, log: Logger): Promise<EmbeddedRedis> {
    const redis = new EmbeddedRedis(join(dataDir, 'redis'), log);
    await redis.attach();
    void redis.supervise();
    setInterval(() => void (redis.leaving || redis.use?.line.ask('BGREWRITEAOF')), REWRITE_MS).unref();
    return redis;
  }

  /** Whether no other process uses the server. */
  async isAlone(): Promise<boolean> {
    return (await this.use?.line.ask('CLIENT LIST'))?.split(` name=${USER} `).length === 2;
  }

  /** With `purge`, or as the last user, first rewrites the server's files to hold only what it holds now. */
  async leave({ purge = false } = {}): Promise<void> {
    this.leaving = true;
    const part = async ({ line }: { line: Line }): Promise<void> => {
      if (purge || (await this.isAlone())) await rewrite(line);
      if (!(await this.isAlone())) return;
      this.dropInterest();
      // The keeper now stops the server, unless another user has just come.
      while (await this.isAlone()) await sleep(POLL_MS);
    };
    if (this.use) await Promise.race([part(this.use), sleep(PARTING_MS, null, { ref: false })]);
    this.detach();
  }

  private async supervise(): Promise<void> {
    while (!this.leaving) {
      await this.use?.line.closed;
      if (this.leaving) return;
      this.detach();
      try {
        await this.attach();
        this.log.warn({}, 'the embedded Redis stopped, and was started again');
      } catch (error) {
        this.log.error({ error: messageOf(error) }, 'the embedded Redis is down');
        await sleep(RESTART_PAUSE_MS);
      }
    }
    this.detach();
  }

  private async attach(): Promise<void> {
    for (const started = Date.now(); Date.now() - started < SILENCE_MS; await sleep(POLL_MS)) {
      const { held, interest } = this.lock();
      let line: Line | null = null;
      try {
        // Another's server may be starting or stopping. Looking at the lock again tells which.
        line = held === null ? await this.greet() : await this.start(held);
      } finally {
        if (held !== null) closeSync(held);
        if (!line) closeSync(interest);
      }
      if (line) {
        this.use = { line, interest };
        return;
      }
    }
    throw new GleanerError('unavailable', `The embedded Redis in ${this.folder} runs, but does not answer.`);
  }

  private lock(): Lock {
    try {
      return takeLock(join(this.folder, 'lock'));
    } catch (error) {
      throw new GleanerError(
        'misconfigured',
        `Cannot use ${this.folder}: ${messageOf(error)}. Check GLEANER_DATA_DIR.`,
      );
    }
  }

  private async start(lock: number, repaired = false): Promise<Line> {
    let status: number | null | undefined;
    void runServer(this.folder, lock).then((code) => (status = code));
    for (; status === undefined; await sleep(POLL_MS)) {
      const line = await this.greet();
      if (line) return line;
    }
    if (repaired || !repairTail(this.folder)) throw startFailure(this.folder, status);
    this.log.warn({}, "the end of the embedded Redis's file was damaged, and has been cut off");
    return this.start(lock, true);
  }

  /** Null if the server is not there, or ends before it has loaded its data. */
  private async greet(): Promise<Line | null> {
    const line = new Line(this.socketPath);
    let reply = await line.ask('DBSIZE');
    for (; reply.startsWith('-LOADING'); reply = await line.ask('DBSIZE')) await sleep(POLL_MS);
    if (reply.startsWith(':') && (await line.ask(`CLIENT SETNAME ${USER}`))) return line;
    line.close();
    return null;
  }

  private dropInterest(): void {
    if (this.use && this.use.interest >= 0) closeSync(this.use.interest);
    if (this.use) this.use.interest = -1;
  }

  private detach(): void {
    this.dropInterest();
    this.use?.line.close();
    this.use = undefined;
  }
}

/** A rewrite that is under way began too early to leave out what has just been deleted. */
async function rewrite(line: Line): Promise<void> {
  while ((await line.ask('BGREWRITEAOF')).includes('already in progress')) await sleep(POLL_MS);
  while (/aof_rewrite_(in_progress|scheduled):1/.test(await line.ask('INFO persistence'))) await sleep(POLL_MS);
}

/** The socket's own path if a client can use it, and else one through a link in a private temporary folder. */
function reachableSocket(folder: string): string {
  if (USABLE_SOCKET_PATH.test(join(folder, SOCKET))) return join(folder, SOCKET);
  const shortcut = mkdtempSync('/tmp/gleaner-');
  symlinkSync(folder, join(shortcut, 'redis'));
  process.once('exit', () => rmSync(shortcut, { recursive: true, force: true }));
  return join(shortcut, 'redis', SOCKET);
}
