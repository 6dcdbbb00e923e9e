import { parseDocument, pointedAt } from '@gleaner/extraction/openapi/parse';

type Node = Record<string, unknown>;

/** Gives the text of a file, or undefined if it cannot be had. */
export type FetchText = (url: URL) => Promise<string | undefined>;

const OUTWARD_REFERENCE = /\$ref["']?\s*:\s*["']?[^#"'\s]/;
/** References and YAML's aliases let a small document stand for a huge one. */
const MAX_VISITS = 500_000;
const MAX_HOPS = 10;

/**
 * Makes one JSON document of an OpenAPI description that refers to other files. Their schemas join the document's own,
 * since a schema may hold itself, and anything else is written in place. A reference that leads nowhere stays as it is.
 */
export async function joinApiParts(text: string, address: URL, fetchText: FetchText): Promise<string> {
  const root = OUTWARD_REFERENCE.test(text) ? await parseDocument(text) : undefined;
  if (!isNode(root)) return text;
  const files = new Map<string, Promise<unknown>>([[fileOf(address), Promise.resolve(root)]]);
  const schemas: Node = Object.create(null);
  const names = new Map<string, string>();
  let visits = 0;

  const joined = (await join(root, address, false, 0)) as Node;
  if (visits > MAX_VISITS) return text;
  const components = { ...(joined['components'] as Node) };
  components['schemas'] = { ...((components['schemas'] ?? joined['definitions']) as Node), ...schemas };
  return JSON.stringify({ ...joined, components });

  async function join(value: unknown, base: URL, isSchema: boolean, hops: number): Promise<unknown> {
    if (!isNode(value) || ++visits > MAX_VISITS) return value;
    const target = typeof value['$ref'] === 'string' && URL.parse(value['$ref'], base.href);
    if (target && fileOf(target) === fileOf(address)) return { ...value, $ref: target.hash };
    if (target) return (hops < MAX_HOPS && (await follow(target, isSchema, hops))) || value;
    const entries = await Promise.all(
      Object.entries(value).map(async ([key, inner]) => {
        const holdsSchemas = isSchema || /^(?:schemas?|definitions)$/.test(key);
        return [key, await join(inner, base, holdsSchemas, hops)] as const;
      }),
    );
    return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
  }

  async function follow(target: URL, isSchema: boolean, hops: number): Promise<unknown> {
    if (!files.has(fileOf(target))) files.set(fileOf(target), read(new URL(fileOf(target))));
    const found = pointedAt(await files.get(fileOf(target)), target.hash);
    if (found === undefined) return undefined;
    if (!isSchema) return join(found, target, false, hops + 1);
    if (!names.has(target.href)) {
      const name = freeName(target);
      names.set(target.href, name);
      schemas[name] = {};
      schemas[name] = await join(found, target, true, 0);
    }
    return { $ref: `#/components/schemas/${names.get(target.href)}` };
  }

  async function read(url: URL): Promise<unknown> {
    return parseDocument((await fetchText(url)) ?? '');
  }

  function freeName({ hash, pathname }: URL): string {
    const stem = (hash || pathname.replace(/\.\w+$/, '')).split('/').at(-1)!;
    let name = stem;
    for (let number = 2; name in schemas; number++) name = `${stem}${number}`;
    return name;
  }
}

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;
const fileOf = ({ href }: URL): string => href.split('#', 1)[0]!;
