import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type Network = [base: Address, bits: number];

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96');
/** Azure serves each machine's configuration from this address, which lies in a public range. */
const AZURE_PLATFORM = '168.63.129.16';
const KINDS: Record<string, string> = {
  unicast: 'public',
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
  multicast: 'multicast',
};

export function withoutBrackets(host: string): string {
  return host.startsWith('[') ? host.slice(1, -1) : host;
}

/** An address in any spelling, with IPv4-mapped IPv6 as the IPv4 address that it is; null for a name. */
export function parseAddress(text: string): Address | null {
  const bare = withoutBrackets(text).split('%', 1)[0] ?? '';
  // The URL parser has the last word on spellings, as it has for links.
  const host = /^[\da-fx.:]+$/i.test(bare) && URL.parse(`http://${bare.includes(':') ? `[${bare}]` : bare}`)?.hostname;
  if (!host) return null;
  if (host.startsWith('[')) return ipaddr.process(withoutBrackets(host));
  return /^[\d.]+$/.test(host) && ipaddr.IPv4.isValid(host) ? ipaddr.IPv4.parse(host) : null;
}

/** A CIDR range, or an address as a range of one. */
export function parseNetwork(text: string): Network | null {
  const [, written = '', prefix] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  const base = parseAddress(written);
  if (!base) return null;
  const width = base.kind() === 'ipv4' ? 32 : 128;
  const bits = prefix === undefined ? width : Number(prefix) - (width === 32 && written.includes(':') ? 96 : 0);
  return bits >= 0 && bits <= width ? [base, bits] : null;
}

export function inNetwork(address: Address, [base, bits]: Network): boolean {
  return address.kind() === base.kind() && address.match(base, bits);
}

/** `public`, `loopback`, `private`, `link-local`, `multicast` or `reserved`. */
export function kindOf(address: Address): string {
  const range = address.range();
  if (address instanceof ipaddr.IPv6) {
    // NAT64 (RFC 6052) and 6to4 (RFC 3056) lead to the IPv4 address that they carry.
    const offset = address.match(NAT64) ? 12 : range === '6to4' ? 2 : 0;
    if (offset > 0) {
      const carried = new ipaddr.IPv4(address.toByteArray().slice(offset, offset + 4));
      return kindOf(carried) === 'public' ? 'public' : 'reserved';
    }
    if (range === 'unicast' && !address.match(GLOBAL_UNICAST)) return 'reserved';
  } else if (address.toString() === AZURE_PLATFORM) {
    return 'reserved';
  }
  return KINDS[range] ?? 'reserved';
}
