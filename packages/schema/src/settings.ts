import { isIP } from 'node:net';
import { availableParallelism, homedir } from 'node:os';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { invalidFields } from './errors.ts';
import { type ProxySettings, proxySettings } from './proxy-settings.ts';
import { httpUrlSchema, webhookSchema } from './request-parts.ts';
import type { Speed } from './speed.ts';
import { decimal, integer, validate } from './validate.ts';
import { VERSION } from './version.ts';

const list = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);
const flag = z.stringbool({ error: 'must be true or false' });
const numeric = z.string().transform(Number);

const network = z.string().refine((text) => {
  const [address = '', bits = '0', ...rest] = text.split('/');
  const version = isIP(address);
  return version > 0 && rest.length === 0 && /^\d+$/.test(bits) && Number(bits) <= (version === 4 ? 32 : 128);
}, 'must be an address or a CIDR range, such as 10.0.0.0/8');

const hostLimit = z
  .string()
  .regex(
    /^[^=\s]+=(?=[\d.]*[1-9])\d*\.?\d+(\/[1-9]\d*)?$/,
    'must be HOST=RATE or HOST=RATE/CONCURRENCY, such as example.com=2/3',
  )
  .transform((text) => {
    const [host = '', rate, concurrency] = text.split(/[=/]/);
    return { host: host.toLowerCase(), rate: Number(rate), concurrency: Number(concurrency ?? 1000) };
  });

export const environmentSchema = z.object({
  GLEANER_DATA_DIR: z
    .string()
    .optional()
    .describe("Embedded Redis files and the disk store; the user's data folder if unset"),
  GLEANER_REDIS_URL: z
    .string()
    .regex(/^(rediss?(\+sentinel)?:\/\/.+|unix:.+)/, 'must start with redis://, rediss://, redis+sentinel:// or unix:')
    .optional()
    .describe("The fleet's Redis, any node of its cluster, or its Sentinels; embedded if unset"),
  GLEANER_S3_ENDPOINT: httpUrlSchema.optional().describe('An S3-compatible store; the disk store if unset'),
  GLEANER_S3_BUCKET: z.string().optional().describe('Its bucket, which is created if missing'),
  GLEANER_S3_ACCESS_KEY: z.string().optional().describe('Its access key; the AWS variables, profile or role if unset'),
  GLEANER_S3_SECRET_KEY: z.string().optional().describe('Its secret key'),
  GLEANER_S3_SESSION_TOKEN: z.string().optional().describe('The session token, if those keys are temporary'),
  GLEANER_S3_REGION: z
    .string()
    .optional()
    .describe('Its region; if unset, the one in an AWS endpoint, or with AWS credentials `AWS_REGION`'),
  GLEANER_S3_PREFIX: z
    .string()
    .max(200)
    .regex(
      /^\/?[\w=-][\w.=-]*(\/[\w=-][\w.=-]*)*\/?$/,
      'must be a path such as team/gleaner, of letters, digits and . _ = -',
    )
    .optional()
    .describe('A folder in the bucket that holds everything'),
  GLEANER_S3_ADDRESSING: z
    .enum(['path', 'virtual'])
    .prefault('path')
    .describe("`virtual` puts the bucket's name in the host name"),
  GLEANER_HOST: z.string().prefault('127.0.0.1').describe('Where the API listens'),
  GLEANER_PORT: numeric.pipe(integer(0, 65_535)).prefault('3000').describe('Its port; 0 takes a free one'),
  GLEANER_API_KEYS: list.prefault('').describe('Bearer keys, comma-separated; required to listen beyond loopback'),
  GLEANER_API_RATE: numeric
    .pipe(integer(1, 1_000_000))
    .prefault('1000')
    .describe('API requests a second for one caller'),
  GLEANER_ALLOW_NETWORKS: list
    .pipe(z.array(network))
    .prefault('')
    .describe('Private CIDR ranges that may be fetched, comma-separated'),
  GLEANER_ALLOW_PUBLIC: flag.prefault('true').describe('`false` refuses public addresses too'),
  GLEANER_USER_AGENT: z
    .string()
    .regex(/^[A-Za-z][\x20-\x7e]*$/, 'must be one line of ASCII that starts with a name')
    .prefault(`Gleaner/${VERSION} (self-hosted web crawler)`)
    .describe('Sent with every request; its first word is the name looked for in robots.txt'),
  GLEANER_PROXY_URL: httpUrlSchema
    .optional()
    .describe('An egress proxy for every request to a site, in place of `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`'),
  GLEANER_PROXY_RESOLVES: list
    .prefault('')
    .describe('Domains, or `*`, whose names are left to the proxy if they do not resolve here, comma-separated'),
  GLEANER_HOST_LIMITS: list
    .pipe(z.array(hostLimit))
    .prefault('')
    .describe('Caps on hosts, as `HOST=RATE/CONCURRENCY`, comma-separated; `*.example.com` and `*` match many'),
  GLEANER_WORKER_SLOTS: numeric
    .pipe(integer(1, 10_000))
    .prefault('128')
    .describe('Pages that a worker has in work at once'),
  GLEANER_WORKER_THREADS: numeric.pipe(integer(1, 256)).optional().describe('Extraction threads; one a core if unset'),
  GLEANER_PLUGINS: list.prefault('').describe('The modules of [plug-ins](plugins.md), comma-separated'),
  GLEANER_BROWSER_PATH: z.string().optional().describe('The Chromium to render with; looked for on PATH if unset'),
  GLEANER_BROWSER_SLOTS: numeric
    .pipe(integer(0, 64))
    .prefault('4')
    .describe('Pages that a worker renders at once; 0 renders none'),
  GLEANER_BROWSER_AS_ROOT: flag
    .prefault('false')
    .describe("`true` renders as root, where Chromium's sandbox cannot be on"),
  GLEANER_WEBHOOK_SECRET: webhookSchema.shape.secret.describe('Signs the webhooks that bring no secret of their own'),
  GLEANER_RETENTION_DAYS: numeric
    .pipe(decimal(0.00001, 36_500))
    .optional()
    .describe('Days to keep a finished crawl; until deleted if unset'),
  GLEANER_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .prefault('info')
    .describe('The least that is logged'),
});
type Environment = z.output<typeof environmentSchema>;

export interface S3Settings {
  endpoint: string;
  bucket: string;
  /** Without keys, the credentials are looked for as by any AWS tool. */
  accessKey?: string | undefined;
  secretKey?: string | undefined;
  sessionToken?: string | undefined;
  region: string | undefined;
  /** Without a slash at either end. */
  prefix?: string | undefined;
  addressing?: 'path' | 'virtual';
}

export type HostLimit = Speed & { host: string };

export interface Settings {
  dataDir: string;
  redisUrl: string | undefined;
  s3: S3Settings | undefined;
  host: string;
  port: number;
  apiKeys: string[];
  apiRate: number;
  allowNetworks: string[];
  allowPublic: boolean;
  userAgent: string;
  proxy: ProxySettings;
  hostLimits: HostLimit[];
  workerSlots: number;
  workerThreads: number;
  plugins: string[];
  browser: { path: string | undefined; slots: number; asRoot: boolean };
  webhookSecret: string | undefined;
  retentionDays: number | undefined;
  logLevel: Environment['GLEANER_LOG_LEVEL'];
}

type Variables = Record<string, string | undefined>;

/** A variable that is set to nothing counts as unset, as Compose files leave them. */
export function readSettings(variables: Variables): Settings {
  const given = Object.entries(variables).filter(([name, value]) => name.startsWith('GLEANER_') && value?.trim());
  const env = validate(environmentSchema, Object.fromEntries(given.map(([name, value]) => [name, value?.trim()])));
  return {
    dataDir: resolve(env.GLEANER_DATA_DIR ?? defaultDataDir(variables)),
    redisUrl: env.GLEANER_REDIS_URL,
    s3: s3Settings(env, variables),
    host: env.GLEANER_HOST,
    port: env.GLEANER_PORT,
    apiKeys: env.GLEANER_API_KEYS,
    apiRate: env.GLEANER_API_RATE,
    allowNetworks: env.GLEANER_ALLOW_NETWORKS,
    allowPublic: env.GLEANER_ALLOW_PUBLIC,
    userAgent: env.GLEANER_USER_AGENT,
    proxy: proxySettings(variables, env.GLEANER_PROXY_URL, env.GLEANER_PROXY_RESOLVES),
    hostLimits: env.GLEANER_HOST_LIMITS,
    workerSlots: env.GLEANER_WORKER_SLOTS,
    workerThreads: env.GLEANER_WORKER_THREADS ?? availableParallelism(),
    plugins: env.GLEANER_PLUGINS,
    browser: { path: env.GLEANER_BROWSER_PATH, slots: env.GLEANER_BROWSER_SLOTS, asRoot: env.GLEANER_BROWSER_AS_ROOT },
    webhookSecret: env.GLEANER_WEBHOOK_SECRET,
    retentionDays: env.GLEANER_RETENTION_DAYS,
    logLevel: env.GLEANER_LOG_LEVEL,
  };
}

function defaultDataDir(variables: Variables): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'gleaner');
  return join(variables['XDG_DATA_HOME'] || join(homedir(), '.local', 'share'), 'gleaner');
}

/** AWS's regional endpoints, with their dual-stack, FIPS and VPC forms. */
const REGION_IN_HOST = /[.-]([a-z]{2}(?:-gov)?-[a-z]+-\d+)\.(?:vpce\.)?amazonaws\.com(?:\.cn)?$/;

function s3Settings(env: Environment, variables: Variables): S3Settings | undefined {
  const place = ['GLEANER_S3_ENDPOINT', 'GLEANER_S3_BUCKET'] as const;
  const keys = ['GLEANER_S3_ACCESS_KEY', 'GLEANER_S3_SECRET_KEY'] as const;
  const hasKeys = [...keys, 'GLEANER_S3_SESSION_TOKEN' as const].some((name) => env[name]);
  if (!hasKeys && !env.GLEANER_S3_PREFIX && !place.some((name) => env[name])) return undefined;

  const missing = [...place, ...(hasKeys ? keys : [])].filter((name) => !env[name]);
  if (missing.length > 0)
    throw invalidFields(missing.map((field) => ({ field, message: 'is required, since other S3 settings are given' })));
  // Keys of Gleaner's own may be for another store than the one that the AWS variables speak of.
  const awsRegion = hasKeys ? undefined : variables['AWS_REGION'] || variables['AWS_DEFAULT_REGION'] || undefined;
  return {
    endpoint: env.GLEANER_S3_ENDPOINT!,
    bucket: env.GLEANER_S3_BUCKET!,
    accessKey: env.GLEANER_S3_ACCESS_KEY,
    secretKey: env.GLEANER_S3_SECRET_KEY,
    sessionToken: env.GLEANER_S3_SESSION_TOKEN,
    region: env.GLEANER_S3_REGION ?? REGION_IN_HOST.exec(new URL(env.GLEANER_S3_ENDPOINT!).hostname)?.[1] ?? awsRegion,
    prefix: env.GLEANER_S3_PREFIX?.replace(/^\/|\/$/g, ''),
    addressing: env.GLEANER_S3_ADDRESSING,
  };
}
