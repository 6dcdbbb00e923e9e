import { htmlEscape } from 'escape-goat';
import { COMPONENTS, type JsonSchema } from './json-schemas.ts';

export interface Field {
  name: string;
  required: boolean;
  schema: JsonSchema;
}

/** Escapes a description, and sets its `code` as code. */
export function prose(text = ''): string {
  return htmlEscape(text).replace(/`([^`]+)`/g, '<code>$1</code>');
}

const branchesOf = (schema: JsonSchema): JsonSchema[] => schema.anyOf ?? schema.oneOf ?? [];

const itemsOf = ({ items }: JsonSchema): JsonSchema | undefined =>
  typeof items === 'object' && !Array.isArray(items) ? items : undefined;

/** Every field within a schema, by its dotted path. */
export function fieldsOf(schema: JsonSchema, path = ''): Field[] {
  const own = Object.entries((schema.properties ?? {}) as Record<string, JsonSchema>).flatMap(([key, inner]) => {
    const name = path ? `${path}.${key}` : key;
    return [{ name, required: schema.required?.includes(key) ?? false, schema: inner }, ...fieldsOf(inner, name)];
  });
  const items = itemsOf(schema);
  const nested = [
    ...branchesOf(schema).flatMap((branch) => fieldsOf(branch, path)),
    ...(items ? fieldsOf(items, `${path}[]`) : []),
  ];
  return [...new Map([...own, ...nested].map((field) => [field.name, field])).values()];
}

/** The values that a schema allows, in a few words of HTML. */
export function valuesOf(schema: JsonSchema): string {
  if (schema.$ref) {
    const name = schema.$ref.slice(COMPONENTS.length);
    return htmlEscape`<a href="#${name}">${name}</a>`;
  }
  if (branchesOf(schema).length > 0) return branchesOf(schema).map(valuesOf).join(' or ');
  const choices = schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
  if (choices.length > 0) return choices.map((choice) => htmlEscape`<code>${String(choice)}</code>`).join(', ');
  const items = itemsOf(schema);
  if (items) return `list of ${valuesOf(items)}${schema.maxItems ? `, at most ${number(schema.maxItems)}` : ''}`;

  const { type = 'any', minimum, maximum } = schema;
  const from = minimum === undefined ? '' : ` from ${number(minimum)}`;
  return `${[type].flat().join(' or ')}${from}${maximum === undefined ? '' : ` to ${number(maximum)}`}`;
}

const number = (value: number): string => value.toLocaleString('en');

/** `input` marks the fields that a caller must give. */
export function fieldTable(fields: Field[], input: boolean): string {
  if (fields.length === 0) return '';
  const rows = fields.map(({ name, required, schema }) => {
    const mark = input && required ? ' <small>required</small>' : '';
    const fallback = JSON.stringify(schema.default);
    const note = fallback && fallback !== '{}' ? htmlEscape`<br><small>default</small> <code>${fallback}</code>` : '';
    return `<tr><td><code>${htmlEscape(name)}</code>${mark}<td>${valuesOf(schema)}${note}<td>${prose(schema.description)}`;
  });
  return `<table><thead><tr><th>Field<th>Values<th>Meaning<tbody>${rows.join('')}</table>`;
}
