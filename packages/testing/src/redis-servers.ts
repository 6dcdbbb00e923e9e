import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { certificate } from './certificates.ts';
import { Child } from './child.ts';
import { track } from './clean-up.ts';
import { eventually } from './eventually.ts';
import { freePort } from './ports.ts';
import { temporaryFolder } from './temporary-folder.ts';

// Redis as companies run it: with TLS, logins, replicas and Sentinels.

/** The paths of PEM files. */
export interface TlsFiles {
  ca: string;
  cert: string;
  key: string;
}

/** A private certificate authority, as the function that issues its certificates. */
export function newAuthority(): (...hosts: string[]) => TlsFiles {
  const save = (pem: string): string => {
    const path = join(temporaryFolder(), 'file.pem');
    writeFileSync(path, pem);
    return path;
  };
  const issuer = certificate('Test authority', { authority: true });
  const ca = save(issuer.cert);
  return (...hosts) => {
    const { cert, key } = certificate('Redis', { issuer, hosts });
    return { ca, cert: save(cert), key: save(key) };
  };
}

export interface Server {
  port: number;
  process: Child;
  ask(...command: (string | number)[]): Promise<string>;
}

interface Options {
  /** With it the server speaks TLS alone, to clients and to its peers. */
  tls?: TlsFiles | undefined;
  password?: string | undefined;
  config?: string[];
  sentinel?: boolean;
}

export async function startServer({ tls, password, config = [], sentinel }: Options = {}): Promise<Server> {
  const [port, folder] = [await freePort(), temporaryFolder()];
  const lines = ['bind 127.0.0.1', `dir "${folder}"`, `port ${tls ? 0 : port}`];
  if (!sentinel) lines.push('save ""', 'repl-diskless-sync-delay 0');
  if (password) lines.push(`requirepass "${password}"`, `masterauth "${password}"`);
  if (tls) {
    lines.push(
      `tls-port ${port}`,
      `tls-cert-file ${tls.cert}`,
      `tls-key-file ${tls.key}`,
      `tls-ca-cert-file ${tls.ca}`,
    );
    lines.push('tls-auth-clients no', 'tls-replication yes', 'tls-cluster yes');
  }
  const file = join(folder, 'redis.conf');
  writeFileSync(file, [...lines, ...config, ''].join('\n'));
  const process = new Child('redis-server', [file, ...(sentinel ? ['--sentinel'] : [])]);
  track(process, () => process.kill());
  await process.waitForOutput(/Ready to accept connections|Sentinel ID is/);

  const access = ['-p', port, ...(tls ? ['--tls', '--cacert', tls.ca] : [])];
  const env = { REDISCLI_AUTH: password };
  const ask: Server['ask'] = (...command) =>
    new Child('redis-cli', [...access, ...command].map(String), { env }).succeeded();
  return { port, process, ask };
}

/** Waits until the server's reply to a command holds a text. */
export const reports = (server: Server, command: string, text: string): Promise<unknown> =>
  eventually(async () => (await server.ask(...command.split(' '))).includes(text), {
    intervalMs: 100,
    timeoutMs: 60_000,
  });

/** A master for each certificate. They announce themselves by address, unless `config` says otherwise. */
export async function startTlsCluster(certificates: TlsFiles[], config: string[] = []): Promise<Server[]> {
  const nodes: Server[] = [];
  const edge = (index: number): number => Math.floor((16_384 * index) / certificates.length);
  for (const [index, tls] of certificates.entries()) {
    const bus = await freePort();
    const node = await startServer({ tls, config: ['cluster-enabled yes', `cluster-port ${bus}`, ...config] });
    await node.ask('cluster', 'addslotsrange', edge(index), edge(index + 1) - 1);
    await node.ask('cluster', 'set-config-epoch', index + 1);
    for (const earlier of nodes) await earlier.ask('cluster', 'meet', '127.0.0.1', node.port, bus);
    nodes.push(node);
  }
  for (const node of nodes) await reports(node, 'cluster info', 'cluster_state:ok');
  return nodes;
}

/** A master named `main`, its replica, and one Sentinel, which is ready to fail over. */
export async function startSentinel(
  options: Options & { sentinelPassword?: string } = {},
): Promise<Record<'master' | 'replica' | 'sentinel', Server>> {
  const { tls, password, sentinelPassword } = options;
  const master = await startServer({ tls, password });
  const replica = await startServer({ tls, password, config: [`replicaof 127.0.0.1 ${master.port}`] });
  await reports(replica, 'info replication', 'master_link_status:up');
  const config = [
    `sentinel monitor main 127.0.0.1 ${master.port} 1`,
    'sentinel down-after-milliseconds main 3000',
    'sentinel failover-timeout main 10000',
    ...(password ? [`sentinel auth-pass main "${password}"`] : []),
  ];
  const sentinel = await startServer({ tls, password: sentinelPassword, config, sentinel: true });
  await reports(sentinel, 'sentinel replicas main', 'master-link-status\nok');
  return { master, replica, sentinel };
}
