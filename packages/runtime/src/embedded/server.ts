import { spawn, spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GleanerError } from '@gleaner/schema';

export const SOCKET = 'redis.sock';
const LOG = 'redis.log';
const NOT_FOUND = 127;

/** Paths are relative to the server's folder, whose own path may be too long for a socket. */
const CONFIG = {
  port: '0',
  unixsocket: SOCKET,
  unixsocketperm: '600',
  save: '',
  appendonly: 'yes',
  appendfsync: 'always',
  'maxmemory-policy': 'noeviction',
  // Redis notices a signal, or the end of a rewrite, only on this timer.
  hz: '100',
  loglevel: 'warning',
};

/**
 * Runs Redis until descriptor 3, the lock, reads end-of-file: then no user is left, however they ended. Redis and
 * this shell both hold the lock, so no second server can start before the first has exited.
 */
const KEEPER = `
umask 077
redis-server "$@" & server=$!
{ read -r _ <&3; kill $server; } & watcher=$!
wait $server; status=$?
kill $watcher 2>/dev/null
exit $status`;

/** Starts the server in a session of its own, out of reach of the terminal's Ctrl-C. Resolves when it has exited. */
export function runServer(folder: string, lock: number): Promise<number | null> {
  const log = openSync(join(folder, LOG), 'w', 0o600);
  const config = Object.entries(CONFIG).flatMap(([name, value]) => [`--${name}`, value]);
  const keeper = spawn('/bin/sh', ['-c', KEEPER, 'gleaner-redis', ...config], {
    cwd: folder,
    detached: true,
    stdio: ['ignore', log, log, lock],
    // Redis refuses to start in a locale that is not installed, and needs none of the user's secrets.
    env: { PATH: process.env['PATH'], LD_LIBRARY_PATH: process.env['LD_LIBRARY_PATH'], LC_ALL: 'C' },
  });
  closeSync(log);
  keeper.unref();
  return new Promise((resolve) => keeper.once('exit', resolve).once('error', () => resolve(null)));
}

/**
 * Redis itself drops a last command that was cut short, but not the zeros or garbage that a power cut can leave.
 * This cuts the file that its log complains of back to the last whole command. False if that is not the trouble.
 */
export function repairTail(folder: string): boolean {
  const name = /append only file (\S+\.incr\.aof)/.exec(readFileSync(join(folder, LOG), 'utf8'))?.[1];
  const path = name && join(folder, 'appendonlydir', name);
  if (!path || !existsSync(path)) return false;
  // The server acts as its checking tool when it is called by that name.
  return spawnSync('redis-server', ['--fix', path], { argv0: 'redis-check-aof', input: 'y\n' }).status === 0;
}

export function startFailure(folder: string, status: number | null): GleanerError {
  if (status === NOT_FOUND) {
    return new GleanerError(
      'misconfigured',
      'redis-server is not installed. Install it ("apt install redis-server", "dnf install redis" or ' +
        '"brew install redis"), or set GLEANER_REDIS_URL to a Redis that is running.',
    );
  }
  const last = readFileSync(join(folder, LOG), 'utf8')
    .trim()
    .split('\n')
    .at(-1)!
    .replace(/^.*? # /, '');
  return new GleanerError(
    'unavailable',
    `The embedded Redis did not start: ${last || 'it was killed'}. Its log is ${join(folder, LOG)}. ` +
      `If its files are damaged, moving ${folder} away gives up only the unfinished crawls and the schedules' secrets.`,
  );
}
