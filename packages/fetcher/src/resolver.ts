import dns, { type LookupAddress } from 'node:dns';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { codeOf } from '@gleaner/schema';
import { cached } from './cached.ts';

/** Gives a name's addresses, or rejects with an error that has a code of `node:dns`. */
export type Resolver = (hostname: string) => Promise<LookupAddress[]>;

/** How long one family's answer waits for the other's: some name servers never answer AAAA queries. */
const SECOND_FAMILY_MS = 250;
const HOSTS_FILE = process.platform === 'win32' ? `${process.env.SystemRoot}/System32/drivers/etc/hosts` : '/etc/hosts';
const LOOPBACK = [
  { address: '127.0.0.1', family: 4 },
  { address: '::1', family: 6 },
];

export function parseHosts(text: string): Map<string, LookupAddress[]> {
  const hosts = new Map<string, LookupAddress[]>();
  for (const line of text.toLowerCase().split('\n')) {
    const [address = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
    const family = isIP(address);
    if (family) for (const name of names) hosts.set(name, [...(hosts.get(name) ?? []), { address, family }]);
  }
  return hosts;
}

const readHosts = cached(async (path) => parseHosts(await readFile(path, 'utf8').catch(() => '')));

/** The addresses that this machine knows without asking anyone (RFC 6761 and the hosts file). */
export async function knownAddresses(hostname: string): Promise<LookupAddress[] | undefined> {
  const name = hostname.replace(/\.$/, '');
  if (/(?:^|\.)localhost$/.test(name)) return LOOPBACK;
  return name.endsWith('.invalid') ? [] : (await readHosts(HOSTS_FILE)).get(name);
}

/**
 * The system's resolver runs on two threads for the whole process, so two slow names would hold up every other. Name
 * servers are therefore asked directly, on the event loop. The system is asked only about names that they promptly
 * deny, since it also knows search domains, mDNS and VPNs.
 */
export function createResolver(nameServers: dns.promises.Resolver, system: Resolver): Resolver {
  return cached(async (hostname) => {
    if (!hostname.includes('.') || hostname.endsWith('.local')) return system(hostname);
    const found: LookupAddress[] = [];
    const queries = ([4, 6] as const).map(async (family) => {
      const addresses = await nameServers[`resolve${family}`](hostname);
      found.push(...addresses.map((address) => ({ address, family })));
    });
    try {
      await Promise.any(queries);
    } catch (error) {
      const failure = (error as AggregateError).errors.find((each) => /^E(?:TIMEOUT|SERVFAIL)$/.test(codeOf(each)));
      if (failure) throw failure;
      return system(hostname);
    }
    await new Promise<void>((resolve) => {
      // An IPv6 answer alone may be useless here, so it waits longer.
      const timer = setTimeout(resolve, SECOND_FAMILY_MS * (found[0]?.family === 4 ? 1 : 8));
      void Promise.allSettled(queries).then(() => resolve(clearTimeout(timer)));
    });
    return found.toSorted((a, b) => a.family - b.family);
  });
}

let shared: Resolver | undefined;

export const defaultResolver: Resolver = async (hostname) => {
  const known = await knownAddresses(hostname);
  if (known) return known;
  shared ??= createResolver(new dns.promises.Resolver({ timeout: 2000, tries: 3 }), (name) =>
    dns.promises.lookup(name, { all: true }),
  );
  return shared(hostname);
};
