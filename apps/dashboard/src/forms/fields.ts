import { capitalized } from '../ui/format.ts';

/** The part of JSON Schema that the API's requests use. */
export interface JsonSchema {
  type?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  propertyNames?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
  /** The values that sibling fields must have for this one to apply. */
  'x-available-when'?: Record<string, unknown>;
}

export type Kind =
  | 'text'
  | 'secret'
  | 'file'
  | 'number'
  | 'flag'
  | 'choice'
  | 'lines'
  | 'set'
  | 'pairs'
  | 'selectors'
  | 'json'
  | 'group'
  | 'switch';

/** One control of a form. A `switch` is a group that can be left out; a `choice` with fields also offers "custom". */
export interface Field {
  key: string;
  /** Dotted, as the server's errors name it. */
  path: string;
  label: string;
  description: string | undefined;
  required: boolean;
  fallback: unknown;
  availableWhen: Record<string, unknown>;
  kind: Kind;
  options: unknown[];
  fields: Field[];
}

/** Labels by path, where a key does not read well. */
export type Labels = Record<string, string>;

export function fieldsOf(schema: JsonSchema, labels: Labels = {}, prefix = ''): Field[] {
  return Object.entries(propertiesOf(schema) ?? {}).map(([key, property]) => {
    const path = prefix + key;
    const required = schema.required?.includes(key) ?? false;
    const branches = (property.anyOf ?? [property]).filter(({ type }) => type !== 'null');
    const object = branches.find(propertiesOf);
    const options = branches.flatMap((branch) => optionsOf(branch.items ?? branch));
    return {
      key,
      path,
      label: labels[path] ?? property.title ?? labelOf(key),
      description: property.description,
      required,
      fallback: property.default,
      availableWhen: property['x-available-when'] ?? {},
      kind:
        object && options.length === 0
          ? groupKind(required, property)
          : refined(kindOf(branches, property, options), key),
      options,
      fields: object ? fieldsOf(object, labels, `${path}.`) : [],
    };
  });
}

/** A record whose keys are listed is an object like any other. */
function propertiesOf({ properties, propertyNames, additionalProperties }: JsonSchema): JsonSchema['properties'] {
  if (properties || !propertyNames?.enum) return properties;
  return Object.fromEntries(propertyNames.enum.map((name) => [name as string, additionalProperties as JsonSchema]));
}

function optionsOf(schema: JsonSchema): unknown[] {
  return schema.enum ?? ('const' in schema ? [schema.const] : schema.type === 'boolean' ? [true, false] : []);
}

const groupKind = (required: boolean, schema: JsonSchema): Kind => (required || schema.default ? 'group' : 'switch');

function kindOf(branches: JsonSchema[], schema: JsonSchema, options: unknown[]): Kind {
  const { type, items, additionalProperties } = branches[0] ?? {};
  if (type === 'array') return options.length > 0 ? 'set' : items?.type === 'string' ? 'lines' : 'json';
  if (options.length > 0) return schema.type === 'boolean' && 'default' in schema ? 'flag' : 'choice';
  if (branches.length > 1) return 'json';
  if (type === 'integer' || type === 'number') return 'number';
  if (type === 'string') return 'text';
  return (additionalProperties as JsonSchema | undefined)?.type === 'string' ? 'pairs' : 'json';
}

/** What a type does not tell. A `file` is chosen, and its text is sent. */
function refined(kind: Kind, key: string): Kind {
  if (key === 'password' || key === 'secret') return 'secret';
  if (key === 'cookieFile') return 'file';
  return key === 'fields' && kind === 'json' ? 'selectors' : kind;
}

/** `maxDelayMs` reads "Max delay (ms)". */
export function labelOf(key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replaceAll('_', ' ');
  const label = words
    .replace(/ ms$/, ' (ms)')
    .replace(/\b(url|pdf|docx?|xlsx?|pptx?|od[tsp]|epub|rtf)\b/, (name) => name.toUpperCase());
  return capitalized(label);
}

/** The fields and all those inside them. */
export const flatten = (fields: Field[]): Field[] => fields.flatMap((field) => [field, ...flatten(field.fields)]);
