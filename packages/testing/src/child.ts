import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { eventually } from './eventually.ts';

export interface ChildOptions {
  /** Added to this process's variables. `undefined` removes one. */
  env?: Record<string, string | undefined>;
  cwd?: string;
}

export interface Exit {
  /** Null if a signal ended the process. */
  code: number | null;
  signal: NodeJS.Signals | null;
  stdout: string;
  stderr: string;
}

const GRACE_MS = 10_000;

/** Kills the process if this one dies first, however it dies: only then does the pipe close without a line. */
function watchOver(pid: number): () => void {
  const watchdog = spawn('/bin/sh', ['-c', `read _ || kill -9 ${pid}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  watchdog.unref();
  (watchdog.stdin as Socket).on('error', () => {}).unref();
  return () => watchdog.stdin.end('\n');
}

/** A running program and what it has printed so far. */
export class Child {
  readonly pid: number;
  readonly stdin: Writable;
  readonly exited: Promise<Exit>;
  /** Sends a signal, unless the process has ended. */
  readonly signal: (name: NodeJS.Signals) => void;
  stdout = '';
  stderr = '';
  /** Both streams, in the order of arrival. */
  output = '';
  private ended = false;

  constructor(command: string, args: string[], { env, cwd }: ChildOptions = {}) {
    const child = spawn(command, args, { env: { ...process.env, ...env }, cwd }).on('error', () => {});
    if (child.pid === undefined) throw new Error(`Cannot start ${command}; scripts/test installs what the tests need`);
    this.pid = child.pid;
    this.stdin = child.stdin.on('error', () => {});
    this.signal = (name) => void child.kill(name);
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text: string) => {
        this[name] += text;
        this.output += text;
      });
    }
    child.once('exit', watchOver(child.pid));
    this.exited = new Promise((resolve) =>
      child.once('close', (code, signal) => {
        this.ended = true;
        resolve({ code, signal, stdout: this.stdout, stderr: this.stderr });
      }),
    );
  }

  /** Looks in stdout and stderr. Fails, with the output, if the process ends or the time runs out first. */
  async waitForOutput(pattern: RegExp, timeoutMs = 30_000): Promise<RegExpMatchArray> {
    const find = (): RegExpMatchArray | null => this.stdout.match(pattern) ?? this.stderr.match(pattern);
    await eventually(() => this.ended || find() !== null, { timeoutMs, intervalMs: 5 }).catch(() => {});
    const match = find();
    if (!match) throw new Error(`The process never printed ${pattern}. Its output:\n${this.output}`);
    return match;
  }

  /** Asks the process to end, even a suspended one, and kills it if it does not. */
  async stop(): Promise<Exit> {
    this.signal('SIGTERM');
    this.signal('SIGCONT');
    const timer = setTimeout(() => this.signal('SIGKILL'), GRACE_MS);
    return this.exited.finally(() => clearTimeout(timer));
  }

  kill(): Promise<Exit> {
    this.signal('SIGKILL');
    return this.exited;
  }

  /** Waits for the end, and fails, with the output, unless it was a success. */
  async succeeded(): Promise<string> {
    const { code, signal } = await this.exited;
    if (code !== 0) throw new Error(`The process ended with ${code ?? signal}. Its output:\n${this.output}`);
    return this.stdout;
  }
}
