import type { HostLimit, Speed } from '@gleaner/schema';

/** The operator's cap on a host. The most specific pattern wins: the name itself, `*.example.com`, then `*`. */
export function capFor(limits: readonly HostLimit[], hostname: string): Speed | undefined {
  const matching = limits.filter(
    ({ host }) => host === '*' || (host.startsWith('*.') && `.${hostname}`.endsWith(host.slice(1))),
  );
  return limits.find(({ host }) => host === hostname) ?? matching.sort((a, b) => b.host.length - a.host.length)[0];
}
