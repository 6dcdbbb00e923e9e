import { integer, validate } from '@gleaner/schema';
import * as z from 'zod';
import type { Hook, Manifest } from './messages.ts';

const HOOKS: Hook[] = ['link', 'request', 'page', 'documents', 'original'];

const hook = z.custom((value) => typeof value === 'function', 'must be a function');

/** Strict, so that a hook with a mistyped name is an error and not silence. */
const pluginSchema = z.strictObject({
  name: z.string().regex(/^[A-Za-z][\w-]{0,63}$/, 'must start with a letter, and hold only letters, digits, _ and -'),
  version: z
    .union([z.string().regex(/^[^\s,]{1,64}$/), z.number()], { error: 'must be a word or a number' })
    .default('0'),
  timeoutMs: integer(1, 3_600_000).default(15_000),
  link: hook.optional(),
  request: hook.optional(),
  page: hook.optional(),
  documents: z
    .record(z.string().regex(/^[a-z\d.+-]+\/[a-z\d.+-]+$/, 'must be a media type, such as image/png'), hook)
    .optional(),
  original: hook.optional(),
});

/** Throws if the module's default export is no plug-in. */
export function manifestOf(exported: unknown): Manifest {
  if (typeof exported !== 'object' || exported === null) throw new Error('its default export must be an object');
  const plugin = validate(pluginSchema, exported);
  return {
    name: plugin.name,
    version: String(plugin.version),
    timeoutMs: plugin.timeoutMs,
    hooks: HOOKS.filter((name) => plugin[name] !== undefined),
    mediaTypes: Object.keys(plugin.documents ?? {}),
  };
}
