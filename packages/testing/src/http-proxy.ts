import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { connect, type Socket } from 'node:net';
import type { Certificate } from './certificates.ts';
import { track } from './clean-up.ts';
import { closeServer, listen } from './ports.ts';

export interface HttpProxy {
  url: string;
  /** Each request's method and target. */
  seen: string[];
}

/**
 * An egress proxy for which every name is 127.0.0.1. It passes on the bytes of an http site's response as they are,
 * however sloppy. With `tls`, it is itself spoken to over TLS.
 */
export async function startHttpProxy(tls?: Certificate): Promise<HttpProxy> {
  const seen: string[] = [];
  const sockets: Socket[] = [];
  const own = (socket: Socket): Socket => {
    sockets.push(socket);
    return socket.on('error', () => {});
  };
  const dial = (client: Socket, target: URL): Socket => {
    const site = own(connect(Number(target.port), '127.0.0.1')).on('error', () => client.destroy());
    site.pipe(client);
    return site;
  };

  const server = tls ? https.createServer(tls) : http.createServer();
  server.on('connection', own);
  server.on('request', ({ method, url = '', headers, socket }: IncomingMessage) => {
    seen.push(`${method} ${url}`);
    const target = new URL(url);
    const head = `${method} ${target.pathname}${target.search} HTTP/1.1\r\nHost: ${headers.host}\r\nConnection: close`;
    dial(socket, target).write(`${head}\r\n\r\n`);
  });
  server.on('connect', ({ url }: IncomingMessage, client: Socket) => {
    seen.push(`CONNECT ${url}`);
    own(client).write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(dial(client, new URL(`http://${url}`)));
  });

  const port = await listen(server);
  return track({ url: `${tls ? 'https' : 'http'}://127.0.0.1:${port}`, seen }, async () => {
    for (const socket of sockets) socket.destroy();
    await closeServer(server);
  });
}
