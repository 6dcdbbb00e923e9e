import { listOf, type Node, nodeOf, type Spec, textOf } from './spec.ts';
import { code, label, table } from './writing.ts';

const MAX_DEPTH = 8;
const COMBINATIONS = { allOf: ' and ', oneOf: ' or ', anyOf: ' or ' };
const LIMITS = ['default', 'const', 'minimum', 'maximum', 'minLength', 'maxLength', 'pattern', 'example'];

/** Such as "array of `Pet`". A schema that has a name goes by it, and is written out once, at the document's end. */
export function typeOf(spec: Spec, value: unknown, depth = 0): string {
  const schema = spec.visit(value);
  if (depth > MAX_DEPTH) return '';
  if (schema['$ref']) return code(textOf(schema['$ref']).split('/').at(-1)!);
  for (const [key, joint] of Object.entries(COMBINATIONS)) {
    const parts = listOf(schema[key]).map((part) => typeOf(spec, part, depth + 1));
    if (parts.some(Boolean)) return [...new Set(parts)].filter(Boolean).join(joint);
  }
  if (schema['items']) return `array of ${typeOf(spec, schema['items'], depth + 1) || 'any'}`;
  const values = typeOf(spec, schema['additionalProperties'], schema['additionalProperties'] ? depth + 1 : Infinity);
  if (values) return `map of ${values}`;
  const type = [schema['type']].flat().map(textOf).join(' or ') || (schema['properties'] ? 'object' : '');
  return label(schema['format'] ? `${type} (${textOf(schema['format'])})` : type);
}

/** A field's description, and then its allowed values and limits. */
export function notesOf(schema: Node, description = schema['description'] ?? schema['title']): string {
  const allowed = listOf(schema['enum'] ?? nodeOf(schema['items'])['enum']).map((value) => code(textOf(value)));
  const limits = LIMITS.filter((key) => textOf(schema[key])).map((key) => `${key} ${code(textOf(schema[key]))}`);
  if (allowed.length > 0) limits.unshift(`one of ${allowed.filter(Boolean).join(', ')}`);
  if (schema['deprecated'] === true) limits.unshift('deprecated');
  return [textOf(description), limits.length > 0 ? `(${limits.join('; ')})` : ''].filter(Boolean).join(' ');
}

/** The fields that a schema defines in place, with those of nested objects under dotted names. */
export function schemaTable(spec: Spec, root: Node): string {
  const rows: string[][] = [];
  const within = new Set<Node>();
  const add = (value: unknown, prefix: string): void => {
    const schema = spec.visit(value);
    if (within.has(schema) || within.size > MAX_DEPTH) return;
    within.add(schema);
    for (const key of Object.keys(COMBINATIONS)) for (const part of listOf(schema[key])) add(part, prefix);
    if (schema['items']) add(schema['items'], `${prefix}[]`);
    const required = new Set(listOf(schema['required']));
    for (const [key, field] of Object.entries(nodeOf(schema['properties']))) {
      const name = prefix ? `${prefix}.${key}` : key;
      rows.push([code(name), typeOf(spec, field), required.has(key) ? 'yes' : '', notesOf(nodeOf(field))]);
      add(field, name);
    }
    within.delete(schema);
  };
  add(root, '');
  return table(['Field', 'Type', 'Required', 'Description'], rows);
}
