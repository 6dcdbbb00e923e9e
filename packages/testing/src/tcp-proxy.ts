import { connect, createServer, type Socket } from 'node:net';
import { track } from './clean-up.ts';
import { closeServer, freePort, listen } from './ports.ts';

export interface TcpProxy {
  /** The target's URL with the proxy's address in it, and no trailing slash. */
  url: string;
  port: number;
  /** Drops every connection and refuses new ones. */
  cut(): Promise<void>;
  /** Cuts once clients have sent this many more bytes. */
  cutAfter(bytes: number): void;
  /** Keeps connections open and accepts new ones, but passes nothing on. */
  freeze(): void;
  /** Ends a cut or a freeze. */
  restore(): Promise<void>;
  stop(): Promise<void>;
}

/** Stands in front of the server at a URL, such as Redis or S3, to stage its outages. */
export async function startTcpProxy(target: string): Promise<TcpProxy> {
  const url = new URL(target);
  const upstream = { host: url.hostname, port: Number(url.port), noDelay: true };
  const sockets = new Set<Socket>();
  let frozen = false;
  let budget = Infinity;

  function relay(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on('data', (bytes) => to.write(bytes) || from.pause());
    to.on('drain', () => frozen || from.resume());
    from.on('error', () => to.destroy());
    from.on('close', () => sockets.delete(from) && to.end());
    if (frozen) from.pause();
  }

  const server = createServer({ noDelay: true }, (client) => {
    const origin = connect(upstream);
    client.on('data', (bytes) => {
      budget -= bytes.length;
      if (budget < 0) void cut();
    });
    relay(client, origin);
    relay(origin, client);
  });

  async function cut(): Promise<void> {
    budget = Infinity;
    for (const socket of sockets) socket.destroy();
    await closeServer(server);
  }

  const port = await listen(server, await freePort());
  url.host = `127.0.0.1:${port}`;
  const proxy: TcpProxy = {
    url: url.href.replace(/\/$/, ''),
    port,
    cut,
    cutAfter: (bytes) => void (budget = bytes),
    freeze() {
      frozen = true;
      for (const socket of sockets) socket.pause();
    },
    async restore() {
      frozen = false;
      for (const socket of sockets) socket.resume();
      if (!server.listening) await listen(server, port);
    },
    stop: cut,
  };
  return track(proxy, cut);
}
