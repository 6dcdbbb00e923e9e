import { inNetwork, type Network, parseAddress, parseNetwork } from '../addresses.ts';
import { portOf } from '../route.ts';

type Entry = { port: number | null } & ({ network: Network } | { domain: string });

/**
 * A test for the hosts that a list in the manner of NO_PROXY names. `*` is every host. A name takes in its subdomains,
 * with or without `.` or `*.` before it. An address or a CIDR range matches URLs that hold an address. Each may have a
 * port.
 */
export function hostMatcher(list: string[]): (url: URL) => boolean {
  if (list.includes('*')) return () => true;
  const entries = list.map(parseEntry);
  return (url) => {
    const address = parseAddress(url.hostname);
    const name = `.${url.hostname.replace(/\.$/, '')}`;
    return entries.some(
      (entry) =>
        (entry.port ?? portOf(url)) === portOf(url) &&
        ('network' in entry ? address && inNetwork(address, entry.network) : !address && name.endsWith(entry.domain)),
    );
  };
}

function parseEntry(text: string): Entry {
  const [, host = text, digits] = /^(\[.+\]|[^:]+):(\d+)$/.exec(text) ?? [];
  const port = digits ? Number(digits) : null;
  const network = parseNetwork(host);
  if (network) return { port, network };
  const name = host.replace(/^\*?\.|\.$/g, '');
  return { port, domain: `.${URL.parse(`http://${name}`)?.hostname ?? name}` };
}
