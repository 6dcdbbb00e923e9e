import { GleanerError } from '@gleaner/schema';
import { SENTINEL_FORM, showAddress } from './address.ts';

/** The scripts use ZADD with GT and LT, ZMSCORE, and LPOP with a count. scripts/set-up.sh checks the same. */
const OLDEST = { major: 6, minor: 2 };

/** One field of a reply to INFO. */
export function infoField(report: string, name: string): string | undefined {
  return new RegExp(`^${name}:(\\S+)`, 'm').exec(report)?.[1];
}

/** Throws if the server that gave this reply to INFO would accept a crawl, or a process, and then never get on. */
export function requireFit(report: string, url: string): void {
  const at = `Redis at ${showAddress(url)}`;
  const version = infoField(report, 'redis_version');
  const [major = Infinity, minor = 0] = version?.split('.').map(Number) ?? [];
  if (major < OLDEST.major || (major === OLDEST.major && minor < OLDEST.minor)) {
    throw new GleanerError(
      'misconfigured',
      `${at} is version ${version}, and Gleaner needs ${OLDEST.major}.${OLDEST.minor} or later. Install a newer one ` +
        '(https://redis.io/downloads has packages for Ubuntu and Debian, and conda-forge has redis-server), ' +
        'or set GLEANER_REDIS_URL to one.',
    );
  }
  if ((infoField(report, 'redis_mode') ?? infoField(report, 'server_mode')) === 'sentinel')
    throw new GleanerError('misconfigured', `${at} is a Sentinel. Set GLEANER_REDIS_URL to ${SENTINEL_FORM}.`);
  if (infoField(report, 'role') === 'slave' && !isClusterNode(report))
    throw new GleanerError(
      'unavailable',
      `${at} is a replica. Set GLEANER_REDIS_URL to its master, or to its Sentinels.`,
    );
}

export const isClusterNode = (report: string): boolean => infoField(report, 'cluster_enabled') === '1';
