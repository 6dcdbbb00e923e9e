import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Child } from './child.ts';
import { eventually } from './eventually.ts';
import { freePort } from './ports.ts';
import { makeFolder, removeFolder } from './temporary-folder.ts';

export interface S3Keys {
  accessKey: string;
  secretKey: string;
}

export interface S3Server {
  endpoint: string;
  stop(): Promise<void>;
}

type Options = Record<string, string | number | boolean>;

/** The test servers take `BUCKET.s3.test` for a bucket's own host. */
export const S3_DOMAIN = 's3.test';

const LOOPBACK = '127.0.0.1';
const SETUP_MS = 45_000;

/** The smallest cluster that works: one monitor, and one storage daemon that keeps a single copy in memory. */
function configuration(folder: string, fsid: string, monitor: string, gatewayPort: number): string {
  const sections: Record<string, Options> = {
    global: {
      fsid,
      mon_host: monitor,
      public_addr: LOOPBACK,
      cluster_addr: LOOPBACK,
      ms_bind_msgr1: false,
      auth_cluster_required: 'none',
      auth_service_required: 'none',
      auth_client_required: 'none',
      // The encrypted mode needs authentication, and clients would wait for it for ever.
      ms_mon_client_mode: 'crc',
      osd_pool_default_size: 1,
      osd_pool_default_min_size: 1,
      osd_pool_default_pg_num: 1,
      osd_pool_default_pgp_num: 1,
      osd_pool_default_pg_autoscale_mode: 'off',
      osd_crush_chooseleaf_type: 0,
      run_dir: folder,
      admin_socket: '',
      log_file: '',
      mon_cluster_log_to_file: false,
    },
    mon: { mon_data: join(folder, 'mon'), public_addr: monitor, mon_data_avail_crit: 0, paxos_propose_interval: 0.05 },
    osd: { osd_data: join(folder, 'osd'), osd_objectstore: 'memstore', memstore_device_bytes: 2 ** 31 },
    'client.gateway': {
      rgw_data: folder,
      rgw_frontends: `beast endpoint=${LOOPBACK}:${gatewayPort}`,
      rgw_dns_name: S3_DOMAIN,
      rgw_thread_pool_size: 16,
    },
  };
  return Object.entries(sections)
    .flatMap(([name, options]) => [`[${name}]`, ...Object.entries(options).map((pair) => pair.join(' = ')), ''])
    .join('\n');
}

/** Ceph's S3 gateway on loopback, with one user. It checks signatures as any S3 does. */
export async function startCeph({ accessKey, secretKey }: S3Keys): Promise<S3Server> {
  const [folder, fsid, osdId] = [makeFolder(), randomUUID(), randomUUID()];
  const [port, monitor] = [await freePort(), `v2:${LOOPBACK}:${await freePort()}`];
  const [configPath, monitorMap] = [join(folder, 'ceph.conf'), join(folder, 'monmap')];
  const endpoint = `http://${LOOPBACK}:${port}`;
  const children: Child[] = [];
  const start = (command: string, ...args: string[]): Child => {
    children.push(new Child(command, args, { env: { CEPH_CONF: configPath } }));
    return children.at(-1)!;
  };
  const stop = async (): Promise<void> => {
    await Promise.all(children.map((child) => child.kill()));
    await removeFolder(folder);
  };

  // Ceph's tools wait without end for a daemon that has died.
  const timer = setTimeout(() => void stop(), SETUP_MS);
  try {
    writeFileSync(configPath, configuration(folder, fsid, monitor, port));
    for (const name of ['mon', 'osd']) mkdirSync(join(folder, name));
    await start('monmaptool', '--create', '--fsid', fsid, '--addv', 'a', `[${monitor}]`, monitorMap).succeeded();
    await start('ceph-mon', '--id', 'a', '--mkfs', '--monmap', monitorMap).succeeded();
    start('ceph-mon', '--id', 'a', '-f');
    await start('ceph', 'osd', 'new', osdId).succeeded();
    await start('ceph-osd', '--id', '0', '--mkfs', '--osd-uuid', osdId).succeeded();
    start('ceph-osd', '--id', '0', '-f');
    const user = ['--uid=gleaner', '--display-name=Gleaner', `--access-key=${accessKey}`, `--secret-key=${secretKey}`];
    await start('radosgw-admin', 'user', 'create', ...user).succeeded();
    start('radosgw', '--name', 'client.gateway', '--no-mon-config', '-f');
    await eventually(async () => (await fetch(endpoint, { method: 'HEAD' })).ok, { intervalMs: 50 });
    return { endpoint, stop };
  } catch (error) {
    await stop();
    throw new Error(`Ceph did not start:\n${children.map((child) => child.output).join('')}`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}
