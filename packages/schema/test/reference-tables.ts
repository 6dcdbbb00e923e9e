import * as z from 'zod';
import { crawlRequestSchema, crawlSchema, environmentSchema, OUTCOME_TABLE, pageRecordSchema } from '../src/index.ts';

const code = (value: unknown) => `\`${JSON.stringify(value)}\``;
const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

function valuesOf(schema): string {
  if (schema.anyOf) return schema.anyOf.map(valuesOf).join(', ');
  if (schema.enum?.includes('ok')) return 'see [outcomes](#outcomes)';
  if (schema.enum || 'const' in schema) return (schema.enum ?? [schema.const]).map(code).join(', ');
  if (schema.type === 'array')
    return `list of ${valuesOf(schema.items)}${schema.maxItems ? ` (at most ${schema.maxItems})` : ''}`;
  if (schema.maximum < Number.MAX_SAFE_INTEGER) return `${schema.minimum} to ${schema.maximum}`;
  return [schema.type].flat().join(', ');
}

function fieldsOf(schema, prefix = '') {
  return Object.entries(schema.properties).flatMap(([name, field]) => {
    const nested = [field, ...(field.anyOf ?? [])].find((each) => each.properties);
    return [{ name: prefix + name, field }, ...(nested ? fieldsOf(nested, `${prefix}${name}.`) : [])];
  });
}

const shape = (schema) =>
  table(
    ['Field', 'Values', 'Meaning'],
    fieldsOf(z.toJSONSchema(schema)).map(({ name, field }) => [
      `\`${name}\``,
      valuesOf(field),
      field.description ?? '',
    ]),
  );

const GROUPS = { read: 'Read', notContent: 'Read, but not the content', skipped: 'Skipped', failed: 'Failed' };

/** The reference tables of docs/, by the name in their marker. */
export const TABLES = {
  request: table(
    ['Field', 'Values', 'Default', 'Meaning'],
    fieldsOf(z.toJSONSchema(crawlRequestSchema, { io: 'input' })).map(({ name, field }) => [
      `\`${name}\``,
      valuesOf(field),
      'default' in field ? code(field.default) : '',
      field.description ?? '',
    ]),
  ),
  crawl: shape(crawlSchema),
  record: shape(pageRecordSchema),
  outcomes: table(
    ['Outcome', 'Group', 'Meaning'],
    Object.entries(OUTCOME_TABLE).map(([name, [group, meaning]]) => [`\`${name}\``, GROUPS[group], meaning]),
  ),
  settings: table(
    ['Variable', 'Default', 'Meaning'],
    Object.entries(z.toJSONSchema(environmentSchema, { io: 'input' }).properties).map(([name, field]) => [
      `\`${name}\``,
      field.default ? `\`${field.default}\`` : '',
      field.description,
    ]),
  ),
};
