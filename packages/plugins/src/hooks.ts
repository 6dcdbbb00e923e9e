import { readFileSync } from 'node:fs';
import { headersSchema, validate } from '@gleaner/schema';
import * as z from 'zod';
import type { Content, Hook, InputOf, OutputOf } from './messages.ts';
import type { Plugin } from './types.ts';

const MAX_DATA_CHARS = 10_000_000;

const requestSchema = z.strictObject({ headers: headersSchema.default({}) }).nullish();
const documentSchema = z.strictObject({ markdown: z.string(), title: z.string().nullish() }).nullish();

const bytesOf = (body: Content): Buffer =>
  'path' in body ? readFileSync(body.path) : Buffer.from(body.buffer, body.byteOffset, body.length);

function asJson(value: unknown): unknown {
  const json = JSON.stringify(value) as string | undefined;
  if (json && json.length > MAX_DATA_CHARS) throw new Error(`its result is longer than ${MAX_DATA_CHARS} characters`);
  return json && JSON.parse(json);
}

export type Callers = { [Name in Hook]: (input: InputOf<Name>) => Promise<OutputOf<Name>> };

/** Calls each hook with what it is promised, and checks what it gives. Each enters its hook before it first waits. */
export async function callersOf(plugin: Plugin): Promise<Callers> {
  const parser = plugin.page && (await import('@gleaner/extraction/query'));
  return {
    link: async (link) => (await plugin.link!(link)) !== false,
    async request(request) {
      const headers = validate(requestSchema, await plugin.request!(request))?.headers ?? {};
      return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
    },
    async page({ body, contentType, record }) {
      const { url } = record;
      return asJson(
        await plugin.page!({ $: parser!.queryOf({ bytes: bytesOf(body), url, contentType }), url, record }),
      );
    },
    async documents({ body, mediaType, record }) {
      const read = plugin.documents![mediaType]!;
      return validate(documentSchema, await read({ url: record.url, bytes: bytesOf(body), record })) ?? null;
    },
    async original({ body, file, record }) {
      await plugin.original!({ url: record.url, bytes: bytesOf(body), file, record });
      return null;
    },
  };
}
