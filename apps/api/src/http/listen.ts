import { lookup } from 'node:dns/promises';
import { type AddressInfo, isIPv6 } from 'node:net';
import { codeOf, GleanerError, messageOf, type Settings } from '@gleaner/schema';
import type { FastifyInstance } from 'fastify';
import { isLoopback } from '../access/loopback.ts';

const FAULTS: Record<string, string> = {
  EADDRINUSE: 'the port is in use. Stop the program that has it, or set GLEANER_PORT to another.',
  EACCES: 'this user may not open the port. Set GLEANER_PORT to one above 1023.',
  EADDRNOTAVAIL: 'this machine has no such address. Correct GLEANER_HOST.',
  ENOTFOUND: 'the name is unknown. Correct GLEANER_HOST.',
};

/** Resolves to the server's URL. The address that is checked is the one that is bound. */
export async function listen(app: FastifyInstance, { host, port, apiKeys }: Settings): Promise<string> {
  const refuse = (reason: string): never => {
    throw new GleanerError('misconfigured', `Cannot listen on ${host}:${port}: ${reason}`);
  };
  const explain = (error: unknown): never => refuse(FAULTS[codeOf(error)] ?? messageOf(error));

  const { address } = await lookup(host.replace(/^\[(.*)\]$/, '$1'), { verbatim: false }).catch(explain);
  if (apiKeys.length === 0 && !isLoopback(address)) {
    refuse('beyond loopback the server needs a key. Set GLEANER_API_KEYS, or leave GLEANER_HOST at 127.0.0.1.');
  }
  await app.ready();
  await app.listen({ host: address, port }).catch(explain);

  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[address] ?? address;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${(app.server.address() as AddressInfo).port}`;
}
