import { GleanerError } from '@gleaner/schema';
import type { RedisOptions } from 'ioredis';

const SENTINEL_PORT = 26_379;
const SENTINEL_URL = /^rediss?\+sentinel:\/\/(?:([^/?#]*)@)?([^/?#@]+)\/([^/?#]+)(?:\/(\d*))?(?:\?.*)?$/;

export const SENTINEL_FORM = 'redis+sentinel://HOST:26379,HOST:26379/MASTER_NAME';

/** What GLEANER_REDIS_URL says. ioredis reads a server's URL itself, with any of its options in the query. */
export type Address = { secure: boolean; hosts: string[]; query: URLSearchParams } & (
  { kind: 'server'; target: string } | { kind: 'sentinels'; options: RedisOptions }
);

export function parseAddress(url: string): Address {
  const common = { secure: url.startsWith('rediss'), query: new URLSearchParams(/\?(.*)/.exec(url)?.[1]) };
  if (url.startsWith('unix:'))
    return { ...common, kind: 'server', hosts: [], target: url.replace(/^unix:(\/\/)?/, '') };
  try {
    if (!/^rediss?\+sentinel:/.test(url)) return { ...common, kind: 'server', hosts: [serverHost(url)], target: url };
    const options = sentinelOptions(url, common.query);
    return { ...common, kind: 'sentinels', hosts: options.sentinels.map(({ host }) => host), options };
  } catch {
    // The parser's own error would quote the URL, with its password.
    throw new GleanerError(
      'misconfigured',
      `GLEANER_REDIS_URL must have the form redis://USER:PASSWORD@HOST:6379/DATABASE or ${SENTINEL_FORM}. ` +
        'In a password, write %, /, ?, # and @ as %25, %2F, %3F, %23 and %40.',
    );
  }
}

/** The URL without its login and query, which may hold passwords. */
export function showAddress(url: string): string {
  // With an "@" after a "?", either side of it may be part of a password.
  if (/\?.*@/.test(url)) return url.replace(/(:\/*).*/, '$1…');
  return url.replace(/\/\/.*@/, '//').replace(/\?.*/, '');
}

function serverHost(text: string): string {
  const url = new URL(text);
  if (!/^\/?\d*$/.test(url.pathname) || url.hash) throw new Error('not a database number');
  loginOf(url);
  return hostOf(url);
}

function sentinelOptions(
  url: string,
  query: URLSearchParams,
): Omit<RedisOptions, 'sentinels'> & { sentinels: { host: string; port: number }[] } {
  const [, login = '', list, name, db] = SENTINEL_URL.exec(url)!;
  const sentinels = list!.split(',').map((text) => {
    const sentinel = new URL(`redis://${text.trim()}`);
    return { host: hostOf(sentinel), port: Number(sentinel.port || SENTINEL_PORT) };
  });
  return {
    sentinels,
    name: decodeURIComponent(name!),
    db: Number(db ?? 0),
    ...loginOf(new URL(`redis://${login}@host`)),
    sentinelUsername: query.get('sentinelUsername') ?? '',
    sentinelPassword: query.get('sentinelPassword') ?? '',
  };
}

function loginOf({ username, password }: URL): { username: string; password: string } {
  return { username: decodeURIComponent(username), password: decodeURIComponent(password) };
}

const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');
