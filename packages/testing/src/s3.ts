import type { S3Settings } from '@gleaner/schema';
import { S3_DOMAIN, type S3Keys, type S3Server, startCeph } from './ceph.ts';
import { track } from './clean-up.ts';
import { dockerRuns } from './docker.ts';

const IMAGE = 'pgsty/silo:RELEASE.2026-10-26T00-00-00Z';
const KEYS: S3Keys = { accessKey: 'gleaner-test', secretKey: 'gleaner-test-secret' };

export interface TestS3 {
  /** The bucket does not exist until a store is opened on it. */
  settings: S3Settings;
  /** The same, as the command's variables. */
  env: Record<`GLEANER_S3_${'ENDPOINT' | 'BUCKET' | 'ACCESS_KEY' | 'SECRET_KEY'}`, string>;
  stop(): Promise<void>;
}

async function startMinio({ accessKey, secretKey }: S3Keys): Promise<S3Server> {
  const { GenericContainer, Wait } = await import('testcontainers');
  const container = await new GenericContainer(IMAGE)
    .withCommand(['server', '/data'])
    .withEnvironment({ MINIO_ROOT_USER: accessKey, MINIO_ROOT_PASSWORD: secretKey, MINIO_DOMAIN: S3_DOMAIN })
    .withExposedPorts(9000)
    .withWaitStrategy(Wait.forHttp('/minio/health/cluster', 9000))
    .start();
  return {
    endpoint: `http://${container.getHost()}:${container.getMappedPort(9000)}`,
    stop: async () => {
      await container.stop();
    },
  };
}

/** A real, empty S3 server: Silo, a fork of MinIO, where Docker runs, else Ceph's gateway. */
export async function startS3(): Promise<TestS3> {
  const server = await (dockerRuns() ? startMinio(KEYS) : startCeph(KEYS));
  const settings = { endpoint: server.endpoint, bucket: 'gleaner', ...KEYS, region: undefined };
  const env = {
    GLEANER_S3_ENDPOINT: settings.endpoint,
    GLEANER_S3_BUCKET: settings.bucket,
    GLEANER_S3_ACCESS_KEY: settings.accessKey,
    GLEANER_S3_SECRET_KEY: settings.secretKey,
  };
  const stop = (): Promise<void> => server.stop();
  return track({ settings, env, stop }, stop);
}
