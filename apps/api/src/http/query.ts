import { integer } from '@gleaner/schema';
import * as z from 'zod';

/** A whole number in a query. */
export function queryInteger(min: number, max: number): z.ZodType<number> {
  return z.preprocess(
    (text) => (typeof text === 'string' && /^\d+$/.test(text) ? Number(text) : text),
    integer(min, max),
  );
}

/** `true` or `false` in a query. A name without a value is true. */
export const queryFlag: z.ZodType<boolean> = z.preprocess(
  (text) => (text === '' || text === 'true' || text === '1' ? true : text === 'false' || text === '0' ? false : text),
  z.boolean({ error: 'must be true or false' }),
);

/** Forms and templates leave a parameter empty to mean that it is not given. */
export function unlessEmpty<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined>> {
  return z.preprocess((text) => (text === '' ? undefined : text), schema.optional()).optional();
}

export const pagingQuery = z.strictObject({
  cursor: unlessEmpty(z.string().max(2000)).describe(
    'From an earlier reply; reading starts at the beginning without it',
  ),
  limit: unlessEmpty(queryInteger(1, 1000)).describe('100 if left out. A reply may hold fewer, to stay small'),
});

/** One batch of a listing. */
export function batchOf(shape: z.ZodRawShape): z.ZodObject {
  return z.object({
    ...shape,
    cursor: z.string().describe('Reads on from here'),
    hasMore: z.boolean().describe('Whether more can be read now'),
  });
}
