import { unescape } from 'node:querystring';

/** JSON or YAML. Undefined if it is neither. */
export async function parseDocument(text: string): Promise<unknown> {
  try {
    if (/^\s*\{\s*"/.test(text)) return JSON.parse(text);
    const options = { merge: true, uniqueKeys: false, maxAliasCount: 10_000, logLevel: 'error' } as const;
    return (await import('yaml')).parse(text, options);
  } catch {
    return undefined;
  }
}

/** What a fragment such as `#/components/schemas/Pet` names (RFC 6901, section 6). */
export function pointedAt(root: unknown, fragment: string): unknown {
  let value = root;
  for (const part of fragment.split('/').slice(1)) {
    const key = unescape(part).replaceAll('~1', '/').replaceAll('~0', '~');
    value = Object.hasOwn(Object(value), key) ? (value as Record<string, unknown>)[key] : undefined;
  }
  return value;
}
