import { escapeLineStart } from '../markdown/escape.ts';
import { fence } from '../markdown/fence.ts';
import { notesOf, schemaTable, typeOf } from './schemas.ts';
import { listOf, type Node, nodeOf, type Spec, textOf } from './spec.ts';
import { code, label, prose, table } from './writing.ts';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']);

/** A section for each tag, in the document's order, with the operations whose first tag it is. */
export function writeOperations(spec: Spec): string[] {
  const tags = new Map(listOf(spec.root['tags']).map((tag) => [textOf(nodeOf(tag)['name']), nodeOf(tag)]));
  const sections = new Map([...tags.keys()].map((name) => [name, [] as string[]]));
  for (const [key, untagged] of Object.entries({ paths: 'Operations', webhooks: 'Webhooks' })) {
    for (const [path, value] of Object.entries(nodeOf(spec.root[key]))) {
      const item = spec.resolve(value);
      for (const method of Object.keys(item).filter((name) => METHODS.has(name))) {
        const operation = spec.resolve(item[method]);
        const tag = textOf(listOf(operation['tags'])[0]) || untagged;
        if (!sections.has(tag)) sections.set(tag, []);
        sections.get(tag)!.push(...writeOperation(spec, `${method.toUpperCase()} ${path}`, operation, item));
      }
    }
  }
  return [...sections].flatMap(([name, blocks]) => {
    const about = prose(tags.get(name)?.['description'], 2);
    return blocks.length > 0 || about ? [`## ${label(name)}`, about, ...blocks] : [];
  });
}

function writeOperation(spec: Spec, name: string, operation: Node, item: Node): string[] {
  const parameters = parametersOf(spec, operation, item);
  // Swagger 2 has the body among the parameters.
  const body = spec.resolve(operation['requestBody'] ?? parameters.find((each) => each['in'] === 'body'));
  const rows = parameters.filter((each) => each['in'] !== 'body').map((each) => parameterRow(spec, each));
  const security = listOf(operation['security']).flatMap((each) => Object.keys(nodeOf(each)));
  const facts = [
    operation['deprecated'] === true && 'Deprecated.',
    operation['operationId'] && `Operation ${code(textOf(operation['operationId']))}.`,
    security.length > 0 && `Authentication: ${security.map(code).join(', ')}.`,
  ];
  return [
    `### ${label(name)}`,
    escapeLineStart(label(textOf(operation['summary'] ?? item['summary']))),
    prose(operation['description'] ?? item['description'], 3),
    facts.filter(Boolean).join(' '),
    ...titled('Parameters', [table(['Name', 'In', 'Type', 'Required', 'Description'], rows)]),
    ...titled('Request body', [prose(body['description'], 4), ...writePayload(spec, body)]),
    ...titled('Responses', writeResponses(spec, nodeOf(operation['responses']))),
  ];
}

const titled = (title: string, blocks: string[]): string[] =>
  blocks.some(Boolean) ? [`#### ${title}`, ...blocks] : [];

/** The path's own, unless the operation has one of the same name and place. */
function parametersOf(spec: Spec, operation: Node, item: Node): Node[] {
  const all = [...listOf(item['parameters']), ...listOf(operation['parameters'])].map((each) => spec.resolve(each));
  return [
    ...new Map(all.map((each) => [['in', 'name', '$ref'].map((key) => textOf(each[key])).join(), each])).values(),
  ];
}

function parameterRow(spec: Spec, parameter: Node): string[] {
  const [content] = Object.values(nodeOf(parameter['content']));
  const schema = nodeOf(parameter['schema'] ?? nodeOf(content)['schema'] ?? parameter);
  return [
    code(textOf(parameter['name'] ?? parameter['$ref'])),
    label(textOf(parameter['in'])),
    typeOf(spec, schema),
    parameter['required'] === true ? 'yes' : '',
    notesOf({ ...parameter, ...schema }, parameter['description'] ?? schema['description']),
  ];
}

function writeResponses(spec: Spec, responses: Node): string[] {
  const statuses = Object.keys(responses).filter((status) => !status.startsWith('x-'));
  return statuses.flatMap((status) => {
    const response = spec.resolve(responses[status]);
    const headers = Object.entries(nodeOf(response['headers'])).map(([name, header]) => {
      const [, , type, , notes] = parameterRow(spec, spec.resolve(header));
      return [code(name), type!, notes!];
    });
    const description = prose(response['description'] ?? response['$ref'], 4);
    return [
      [`**${label(status)}**`, description].join(description.includes('\n') ? '\n\n' : ' ').trim(),
      table(['Header', 'Type', 'Description'], headers),
      ...writePayload(spec, response),
    ];
  });
}

/** Of a request's body or a response. Media types that share a schema are written together. */
function writePayload(spec: Spec, payload: Node): string[] {
  const content = payload['schema'] ? { '': payload } : nodeOf(payload['content']);
  const mediaTypes = new Map<string, { type: string; details: string[]; names: string[] }>();
  for (const [name, value] of Object.entries(content)) {
    const media = nodeOf(value);
    const schema = nodeOf(media['schema']);
    const type = typeOf(spec, schema);
    const details = [prose(schema['description'], 4), schemaTable(spec, schema), ...writeExamples(spec, media)];
    const key = [type, ...details].join();
    if (!mediaTypes.has(key)) mediaTypes.set(key, { type, details, names: [] });
    mediaTypes.get(key)!.names.push(code(name));
  }
  return [...mediaTypes.values()].flatMap(({ type, details, names }) => [
    [names.join(', '), type].filter(Boolean).join(': '),
    ...details,
  ]);
}

function writeExamples(spec: Spec, media: Node): string[] {
  const named = Object.values(nodeOf(media['examples'])).map((example) => spec.resolve(example)['value']);
  const counted = (_key: string, value: unknown): unknown => spec.visit(value) && value;
  return [media['example'], ...named]
    .filter((example) => example !== undefined)
    .map((example) =>
      typeof example === 'string' ? fence(example, '') : fence(JSON.stringify(example, counted, 2), 'json'),
    );
}
