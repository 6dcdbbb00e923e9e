/** Only hosts that are loopback by their spelling: any other name could be pointed there by whoever owns it. */
export async function endpointsOf(typed: string[]): Promise<string[]> {
  const { parseStartUrl } = await import('@gleaner/urls');
  const endpoints = typed.flatMap((text) => {
    const parsed = parseStartUrl(text);
    if ('error' in parsed) return [];
    const { hostname, port, protocol } = parsed.url;
    const loopback = /^127(\.\d+){3}$|^\[::1\]$|(^|\.)localhost\.?$/.test(hostname);
    return loopback ? [`${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`] : [];
  });
  return [...new Set(endpoints)];
}
