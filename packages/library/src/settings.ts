import { fileURLToPath } from 'node:url';
import { readSettings, type Settings, validate } from '@gleaner/schema';
import * as z from 'zod';
import type { GleanerOptions } from './types.ts';

const optionsSchema = z.strictObject({
  redisUrl: z.string().optional(),
  dataDir: z.string().optional(),
  allowNetworks: z.array(z.string()).optional(),
  plugins: z
    .array(z.union([z.string(), z.instanceof(URL)], { error: "must be the path of a plug-in's module" }))
    .optional(),
  env: z.record(z.string(), z.string().optional()).optional(),
  log: z.unknown().optional(),
});

/** The environment's settings with the options laid over them. Each option passes the check of its variable. */
export function settingsOf(options: GleanerOptions): Settings {
  const { redisUrl, dataDir, allowNetworks, plugins, env } = validate(optionsSchema, options);
  const given = {
    GLEANER_REDIS_URL: redisUrl,
    GLEANER_DATA_DIR: dataDir,
    GLEANER_ALLOW_NETWORKS: allowNetworks?.join(),
  };
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const settings = readSettings({ ...process.env, ...env, ...Object.fromEntries(set) });
  if (plugins)
    settings.plugins = plugins.map((file) => (String(file).startsWith('file:') ? fileURLToPath(file) : String(file)));
  return settings;
}
