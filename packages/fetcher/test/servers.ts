import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net, { type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { certificate } from '@gleaner/testing';
import { afterEach } from '@jest/globals';
import { AddressGuard, Fetcher, type FetcherOptions, type FetchRequest } from '../src/index.ts';

export const TLS = certificate('Test');
const cleanups: (() => void)[] = [];
afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));

export interface Site {
  url: string;
  port: number;
  /** Every connection so far. */
  sockets: Socket[];
  server: net.Server;
}

export async function listen(server: net.Server): Promise<Site> {
  const sockets: Socket[] = [];
  server.on('connection', (socket: Socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanups.push(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address() as AddressInfo;
  return { url: `${server instanceof https.Server ? 'https' : 'http'}://127.0.0.1:${port}`, port, sockets, server };
}

export const serve = (handler: http.RequestListener) => listen(http.createServer(handler));
export const serveTls = (handler: http.RequestListener) => listen(https.createServer(TLS, handler));
/** Answers each request with bytes of the test's own making. */
export const serveRaw = (answer: (socket: Socket) => unknown) =>
  listen(net.createServer((socket) => socket.on('data', () => answer(socket))));

/** Every name leads to 127.0.0.1, and no lookup leaves the process. */
export function guardAllowing(...allow: string[]): AddressGuard {
  return new AddressGuard({ allowPublic: false, allow }, async () => [{ address: '127.0.0.1', family: 4 }]);
}

export function client(options: Partial<FetcherOptions> = {}) {
  const fetcher = new Fetcher({
    guard: guardAllowing('127.0.0.1'),
    userAgent: 'Test/1',
    certificateAuthority: TLS.cert,
    ...options,
  });
  cleanups.push(() => fetcher.close());
  const get = (url: string, more: Partial<FetchRequest> = {}) =>
    fetcher.request({ url: new URL(url), timeoutMs: 20_000, ...more });
  const text = async (url: string, more: Partial<FetchRequest> = {}) =>
    String(await (await get(url, more)).bytes(1 << 24));
  return { fetcher, get, text };
}

export async function until(condition: () => unknown): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 1000) throw new Error(`Never came true: ${String(condition)}`);
    await sleep(5);
  }
}
