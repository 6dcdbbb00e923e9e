import { STATUS_CODES } from 'node:http';
import { VERSION } from '@gleaner/schema';
import type { RouteDescription } from '../api.ts';
import { PROBLEM_TYPE, problemSchema } from '../http/problem.ts';
import { type JsonSchema, JsonSchemas } from './json-schemas.ts';

export type Content = Record<string, { schema?: JsonSchema }>;

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'header';
  required: boolean;
  description?: string | undefined;
  schema: JsonSchema;
}

export interface Operation {
  operationId: string;
  tags: string[];
  summary: string;
  description: string | undefined;
  security: [] | undefined;
  parameters: Parameter[];
  requestBody: { required: boolean; content: Content } | undefined;
  responses: Record<string, { description: string; content?: Content | undefined }>;
}

export interface OpenApi {
  openapi: string;
  info: { title: string; version: string; description: string; license: object };
  servers: object[];
  security: object[];
  tags: { name: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object };
}

const DESCRIPTION =
  'A self-hosted, distributed web crawler: sites in, clean Markdown out. If the server has keys, send one as ' +
  '`Authorization: Bearer KEY`. Bodies are JSON, unknown keys are refused, and errors are RFC 9457 problem documents.';

export function describeApi(routes: readonly RouteDescription[]): OpenApi {
  const schemas = new JsonSchemas();
  const paths: OpenApi['paths'] = {};
  for (const route of routes) {
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operationOf(route, schemas);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Gleaner',
      version: VERSION,
      description: DESCRIPTION,
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    servers: [{ url: '/' }],
    security: [{ apiKey: [] }, {}],
    tags: [...new Set(routes.map(({ tag }) => tag))].map((name) => ({ name })),
    paths,
    components: { schemas: schemas.components, securitySchemes: { apiKey: { type: 'http', scheme: 'bearer' } } },
  };
}

function operationOf(route: RouteDescription, schemas: JsonSchemas): Operation {
  const { method, path, tag, summary, description, body, reply, produces = [], status = 200 } = route;
  const content: Content = Object.fromEntries(produces.map((type) => [type, {}]));
  if (reply) content['application/json'] = { schema: schemas.of(reply) };
  const words =
    path
      .replace('/api/v1', '')
      .replaceAll(':', 'by-')
      .match(/[a-z\d]+/gi) ?? [];
  return {
    operationId: method.toLowerCase() + words.map((word) => word[0]!.toUpperCase() + word.slice(1)).join(''),
    tags: [tag],
    summary,
    description,
    security: route.open ? [] : undefined,
    parameters: parametersOf(route, schemas),
    requestBody: body && {
      required: !body.safeParse(undefined).success,
      content: { 'application/json': { schema: schemas.of(body) } },
    },
    responses: {
      [status]: { description: STATUS_CODES[status]!, content: Object.keys(content).length > 0 ? content : undefined },
      default: route.path.startsWith('/v2/')
        ? { description: 'An error, in the shape that Firecrawl gives it', content: { 'application/json': {} } }
        : { description: 'A problem document', content: { [PROBLEM_TYPE]: { schema: schemas.of(problemSchema) } } },
    },
  };
}

function parametersOf({ path, query, headers = {} }: RouteDescription, schemas: JsonSchemas): Parameter[] {
  const text: JsonSchema = { type: 'string' };
  const { properties = {}, required = [] } = query ? schemas.of(query) : {};
  return [
    ...(path.match(/(?<=:)\w+/g) ?? []).map((name): Parameter => ({ name, in: 'path', required: true, schema: text })),
    ...Object.entries(properties as Record<string, JsonSchema>).map(
      ([name, { description, ...schema }]): Parameter => ({
        name,
        in: 'query',
        required: required.includes(name),
        description,
        schema,
      }),
    ),
    ...Object.entries(headers).map(([name, description]): Parameter => ({
      name,
      in: 'header',
      required: false,
      description,
      schema: text,
    })),
  ];
}
