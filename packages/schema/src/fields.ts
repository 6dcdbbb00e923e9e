import * as z from 'zod';

const MAX_FIELDS = 100;

/** A field in full. A string is short for one: `a.next@href` is the selector `a.next` and the attribute `href`. */
export interface FieldRule {
  selector: string;
  attribute?: string | undefined;
  list?: boolean | undefined;
  fields?: Fields | undefined;
}
export type Fields = Record<string, string | FieldRule>;

export type FieldValue = string | null | FieldValue[] | { [name: string]: FieldValue };

const name = z
  .string()
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ -]{0,63}$/u, 'must be a name of at most 64 letters, digits, spaces, _ and -');
const selector = z.string().trim().min(1, 'needs a CSS selector').max(1000);

function fieldsHolding(inner: z.ZodType<Fields, Fields>): z.ZodType<Fields, Fields> {
  const rule = z
    .strictObject({
      selector: selector.describe('CSS; `:scope` is the element of the field around it'),
      attribute: z.string().trim().min(1).max(200).optional().describe('Read in place of the text'),
      list: z.boolean().optional().describe('Every match, not just the first'),
      fields: inner.optional().describe('Read inside each match, in place of the text'),
    })
    .refine(({ attribute, fields }) => !(attribute && fields), 'takes `attribute` or `fields`, not both');
  return z
    .record(name, z.union([selector, rule], { error: 'must be a CSS selector, or an object with a `selector`' }))
    .refine((fields) => Object.keys(fields).length <= MAX_FIELDS, `may name at most ${MAX_FIELDS} fields`);
}

/** Spelled out and not recursive, so that the depth is bounded and the JSON Schema needs no references. */
export const fieldsSchema = fieldsHolding(
  fieldsHolding(fieldsHolding(fieldsHolding(z.never({ error: 'is too deep: fields nest at most four levels' })))),
);

export const productSchema = z.object({
  name: z.string().nullable(),
  price: z.number().nullable().describe('What it costs now'),
  currency: z.string().nullable().describe('An ISO 4217 code'),
  sku: z.string().nullable().describe("The shop's own number for it"),
  availability: z.enum(['InStock', 'OutOfStock', 'PreOrder', 'BackOrder', 'Discontinued']).nullable(),
});
export type Product = z.output<typeof productSchema>;

/** Tags by name. A name that is repeated has a list. */
export const tagsSchema = z.record(z.string(), z.union([z.string(), z.array(z.string())]));
export type Tags = z.output<typeof tagsSchema>;

const things = z.array(z.record(z.string(), z.unknown()));

export const declaredSchema = z.object({
  jsonLd: things.describe('The objects of the JSON-LD scripts'),
  microdata: things.describe("The microdata items, in JSON-LD's shape"),
  openGraph: tagsSchema.describe('The Open Graph tags'),
});
export type Declared = z.output<typeof declaredSchema>;
