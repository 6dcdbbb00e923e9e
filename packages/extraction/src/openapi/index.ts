import { escapeLineStart } from '../markdown/escape.ts';
import { type Node, nodeOf, Spec, textOf } from './spec.ts';
import { writeOperations } from './operations.ts';
import { parseDocument } from './parse.ts';
import { schemaTable, typeOf } from './schemas.ts';
import { code, label, prose, table } from './writing.ts';

export interface ApiReading {
  title: string | null;
  markdown: string;
}

/** An OpenAPI 3 or Swagger 2 document, in JSON or YAML, as Markdown. Undefined for any other text. */
export async function readOpenApi(text: string): Promise<ApiReading | undefined> {
  const root = nodeOf(await parseDocument(text));
  if (!/^[23]\b/.test(textOf(root['openapi'] ?? root['swagger'])) || !(root['paths'] ?? root['webhooks']))
    return undefined;
  const spec = new Spec(root);
  const info = nodeOf(root['info']);
  const title = textOf(info['title']).trim();
  const blocks = [
    `# ${label(title || 'API')}`,
    info['version'] === undefined ? '' : `Version ${label(textOf(info['version']))}`,
    escapeLineStart(label(textOf(info['summary']))),
    prose(info['description'], 1),
    ...writeServers(root),
    ...writeSecurity(spec),
    ...writeOperations(spec),
    ...writeSchemas(spec),
  ];
  return { title: title || null, markdown: blocks.filter(Boolean).join('\n\n') };
}

function writeServers(root: Node): string[] {
  const address = textOf(root['host']) + textOf(root['basePath']);
  const servers = Array.isArray(root['servers'])
    ? root['servers'].map(nodeOf)
    : address
      ? [nodeOf({ url: address })]
      : [];
  const lines = servers.map(({ url, description }) =>
    [`- ${code(textOf(url))}`, label(textOf(description))].filter(Boolean).join(': '),
  );
  return lines.length > 0 ? ['## Servers', lines.join('\n')] : [];
}

function writeSecurity(spec: Spec): string[] {
  const schemes = nodeOf(nodeOf(spec.root['components'])['securitySchemes'] ?? spec.root['securityDefinitions']);
  const rows = Object.entries(schemes).map(([name, value]) => {
    const scheme = spec.resolve(value);
    const how = ['type', 'scheme', 'in', 'name'].map((key) => textOf(scheme[key])).filter(Boolean);
    return [code(name), label(how.join(', ')), textOf(scheme['description'])];
  });
  return rows.length > 0 ? ['## Authentication', table(['Name', 'Kind', 'Description'], rows)] : [];
}

function writeSchemas(spec: Spec): string[] {
  const schemas = nodeOf(nodeOf(spec.root['components'])['schemas'] ?? spec.root['definitions']);
  const blocks = Object.entries(schemas).flatMap(([name, value]) => {
    const schema = nodeOf(value);
    const type = typeOf(spec, schema);
    return [`### ${label(name)}`, prose(schema['description'], 3), type && `Type: ${type}`, schemaTable(spec, schema)];
  });
  return blocks.length > 0 ? ['## Schemas', ...blocks] : [];
}
