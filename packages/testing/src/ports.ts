import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Server } from 'node:net';

/** Resolves with the port that the server got. */
export async function listen(server: Server, port = 0, host = '127.0.0.1'): Promise<number> {
  await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  return (server.address() as AddressInfo).port;
}

export function closeServer(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

/** Taken from below the range that the system hands out, so that no connection takes it while its server is down. */
export async function freePort(): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    const server = createServer();
    try {
      const port = await listen(server, randomInt(12_000, 30_000));
      await closeServer(server);
      return port;
    } catch (error) {
      if (attempt === 100) throw error;
    }
  }
}
