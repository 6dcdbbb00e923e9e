import { crawlRequestSchema, crawlSchema, pageRecordSchema } from '@gleaner/schema';
import * as z from 'zod';
import { problemSchema } from '../http/problem.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export const COMPONENTS = '#/components/schemas/';

/** These are described once, and referred to wherever they occur. */
const NAMES = new Map<z.core.$ZodType, string>([
  [crawlRequestSchema, 'CrawlRequest'],
  [crawlSchema, 'Crawl'],
  [pageRecordSchema, 'PageRecord'],
  [problemSchema, 'Problem'],
]);

/** Turns zod schemas into JSON Schemas that share one set of components. */
export class JsonSchemas {
  readonly components: Record<string, JsonSchema> = {};

  constructor() {
    for (const [schema, name] of NAMES) this.components[name] = this.convert(schema);
  }

  of(schema: z.ZodType): JsonSchema {
    const name = NAMES.get(schema);
    return name ? { $ref: COMPONENTS + name } : this.convert(schema);
  }

  private convert(root: z.core.$ZodType): JsonSchema {
    const converted = z.toJSONSchema(root, {
      // Replies are described as input too: that leaves them open to new fields.
      io: 'input',
      unrepresentable: 'any',
      override({ zodSchema, jsonSchema }) {
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        const name = NAMES.get(zodSchema);
        if (!name || zodSchema === root) return;
        for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
        jsonSchema.$ref = COMPONENTS + name;
      },
    });
    return this.hoistDefinitions(converted);
  }

  /** A recursive schema brings definitions of its own, whose references would point nowhere inside the document. */
  private hoistDefinitions(converted: JsonSchema): JsonSchema {
    const prefix = `Part${Object.keys(this.components).length}`;
    const text = JSON.stringify(converted)
      .replaceAll('"$ref":"#"', `"$ref":"${COMPONENTS}${prefix}"`)
      .replaceAll('"$ref":"#/$defs/', `"$ref":"${COMPONENTS}${prefix}`);
    const { $schema: _dialect, $defs = {}, ...schema } = JSON.parse(text) as JsonSchema;
    for (const [name, part] of Object.entries($defs)) this.components[prefix + name] = part;
    if (text.includes(`${COMPONENTS}${prefix}"`)) this.components[prefix] = schema;
    return schema;
  }
}
