import { readFileSync } from 'node:fs';
import { isIP } from 'node:net';
import { checkServerIdentity, type ConnectionOptions, createSecureContext } from 'node:tls';
import { GleanerError, messageOf } from '@gleaner/schema';
import type { Address } from './address.ts';

/** The query parameters that name PEM files. */
const FILES = ['ca', 'cert', 'key'];

/** The options for the node at a host. */
export type Tls = (host: string) => ConnectionOptions;

/**
 * A cluster or a Sentinel often announces its nodes by address, while their certificates hold the name in the URL.
 * So a node's certificate must be for the node's own host, or for one that the URL gives.
 */
export function tlsOf({ hosts, query }: Address): Tls {
  const secureContext = readContext(query);
  return (host) => {
    const names = [host, ...hosts].filter(Boolean);
    return {
      secureContext,
      // Node sends no name by SNI unless it is given one, and an address is not allowed there.
      servername: names.find((name) => !isIP(name)),
      checkServerIdentity(asked, certificate) {
        const errors = [asked, ...names].map((name) => checkServerIdentity(name, certificate));
        return errors.includes(undefined) ? undefined : errors[0];
      },
    };
  };
}

function readContext(query: URLSearchParams): ConnectionOptions['secureContext'] {
  const given = FILES.filter((name) => query.has(name));
  try {
    return createSecureContext(Object.fromEntries(given.map((name) => [name, readFileSync(query.get(name)!)])));
  } catch (error) {
    throw new GleanerError(
      'misconfigured',
      `Cannot use the ${given.join(', ')} of GLEANER_REDIS_URL: ${messageOf(error)}`,
    );
  }
}
