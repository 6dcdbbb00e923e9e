import { once } from 'node:events';
import { isIP } from 'node:net';
import { connect, type ConnectionOptions, type TLSSocket } from 'node:tls';
import { withoutBrackets } from '../addresses.ts';
import type { Route } from '../route.ts';

/** A TLS connection to the URL's host, outside the pool. `signal` ends the attempt. */
export async function handshake(
  route: Route,
  url: URL,
  options: ConnectionOptions,
  signal: AbortSignal,
): Promise<TLSSocket> {
  const host = withoutBrackets(url.hostname);
  const plain = await route.dial(url, signal);
  const socket = connect({ ...options, socket: plain, host, servername: isIP(host) ? '' : host });
  try {
    await once(socket, 'secureConnect', { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  }
}
