import type { LookupAddress } from 'node:dns';
import { codeOf } from '@gleaner/schema';
import { inNetwork, kindOf, parseAddress, parseNetwork, type Network } from './addresses.ts';
import { FetchError } from './errors.ts';
import { defaultResolver, knownAddresses, type Resolver } from './resolver.ts';

export interface AddressPolicy {
  allowPublic: boolean;
  /** CIDR ranges, addresses, and exact `host:port` pairs, which are allowed only where they lead to loopback. */
  allow: string[];
}

const HOW_TO_ALLOW = 'with GLEANER_ALLOW_NETWORKS or --allow-network';
/** Names that cannot be public: a single label, or a suffix that is set aside for private use. */
const LOCAL_NAME = /^[^.]*$|\.(?:test|example|invalid|local|internal|home\.arpa)\.?$/;

function endpointOf(hostname: string, port: number): string {
  return `${parseAddress(hostname)?.toString() ?? hostname.toLowerCase()} ${port}`;
}

/** Decides which addresses may be connected to. Whatever is not public is refused unless the policy names it. */
export class AddressGuard {
  private readonly allowPublic: boolean;
  private readonly networks: Network[] = [];
  private readonly endpoints = new Set<string>();
  private readonly resolver: Resolver;
  /** With nothing but loopback allowed, no query about a public name need leave the machine. */
  private readonly offline: boolean;

  constructor(policy: AddressPolicy, resolver: Resolver = defaultResolver) {
    this.allowPublic = policy.allowPublic;
    this.resolver = resolver;
    for (const entry of policy.allow) {
      const network = parseNetwork(entry);
      const [, host, port] = /^(\[.+\]|[^:/]+):(\d+)$/.exec(entry) ?? [];
      if (network) this.networks.push(network);
      else if (host) this.endpoints.add(endpointOf(host, Number(port)));
      else throw new TypeError(`"${entry}" is not an address, a CIDR range or a host:port pair`);
    }
    const onlyLoopback = this.networks.every(
      ([base, bits]) => kindOf(base) === 'loopback' && bits >= (base.kind() === 'ipv4' ? 8 : 128),
    );
    this.offline = !policy.allowPublic && onlyLoopback && resolver === defaultResolver;
  }

  /** Why `address`, which `hostname` led to, may not be connected to and how to allow it; null if it may. */
  refusal(address: string, hostname: string, port: number): string | null {
    const parsed = parseAddress(address);
    if (!parsed) return `${hostname} resolves to something that is not an IP address.`;
    if (this.networks.some((network) => inNetwork(parsed, network))) return null;
    const kind = kindOf(parsed);
    if (kind === 'public' && this.allowPublic) return null;
    if (kind === 'loopback' && this.endpoints.has(endpointOf(hostname, port))) return null;

    const shown = parsed.toString();
    const subject = parseAddress(hostname) ? `${shown} is` : `${hostname} resolves to ${shown},`;
    const range = `${shown}/${parsed.kind() === 'ipv4' ? 32 : 128}`;
    const remedy = `allow it ${HOW_TO_ALLOW} ${range}`;
    return kind === 'public'
      ? `${subject} a public address, and GLEANER_ALLOW_PUBLIC is false; set that to true, or ${remedy}.`
      : `${subject} a ${kind} address; ${remedy}.`;
  }

  /**
   * The host's allowed addresses, of which there is at least one; otherwise throws a FetchError. Connect to these and
   * never to the name, whose next answer may differ. With `every`, one refused address refuses the host.
   */
  async resolve(hostname: string, port: number, { every = false } = {}): Promise<LookupAddress[]> {
    const literal = parseAddress(hostname);
    const found = literal
      ? [{ address: literal.toString(), family: literal.kind() === 'ipv4' ? 4 : 6 }]
      : await this.lookUp(hostname.toLowerCase(), port);
    const refusals = found.map(({ address }) => this.refusal(address, hostname, port));
    const allowed = found.filter((_, index) => refusals[index] === null);
    const refusal = refusals.find(Boolean);
    if (refusal && (every || allowed.length === 0)) throw new FetchError('blocked_address', refusal);
    return allowed;
  }

  /** Whether the policy could allow a name whose addresses are not known. */
  mayAllowName(hostname: string): boolean {
    return this.allowPublic || LOCAL_NAME.test(hostname);
  }

  private async lookUp(hostname: string, port: number): Promise<LookupAddress[]> {
    const needsNoQuery = this.offline && !LOCAL_NAME.test(hostname) && !this.endpoints.has(endpointOf(hostname, port));
    if (needsNoQuery && !(await knownAddresses(hostname))) {
      throw new FetchError(
        'blocked_address',
        `${hostname} is a public name, and GLEANER_ALLOW_PUBLIC is false; set that to true, or allow its network ${HOW_TO_ALLOW}.`,
      );
    }
    let code = 'ENOTFOUND';
    try {
      const found = await this.resolver(hostname);
      if (found.length > 0) return found;
    } catch (error) {
      code = codeOf(error) || 'no error code';
    }
    const cause = code === 'ENOTFOUND' || code === 'ENODATA' ? 'was not found' : 'could not be looked up';
    throw new FetchError('network_error', `The name ${hostname} ${cause} (${code}).`, { transient: true });
  }
}
