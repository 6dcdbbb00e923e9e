import * as z from 'zod';

// The kinds of option that Firecrawl's requests hold besides those that Gleaner carries out.

const asksNothing = (value: unknown): boolean =>
  value === false || value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/** Refused by name, unless its value asks for nothing: false, or empty. */
export function unsupported(why: string): z.ZodOptional<z.ZodType> {
  return z.unknown().refine(asksNothing, `is not supported: ${why}`).optional().describe(`Refused: ${why}`);
}

/** A name from Firecrawl's v1 API, refused with what takes its place. */
export function renamed(successor: string): z.ZodOptional<z.ZodType> {
  return unsupported(`it is from v1; use ${successor}`);
}

/** Permits something, which Gleaner need not make use of. */
export function permission(note: string): z.ZodOptional<z.ZodBoolean> {
  return z.boolean().optional().describe(note);
}

/** What clients say of themselves. */
export const labels = {
  origin: z.string().max(1000).optional().describe('Names the client'),
  integration: z.string().max(1000).optional().describe('Names the client'),
};

/** A strict object in which null stands for a key left out, as Firecrawl's clients write it. */
export function optionsObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  return z.preprocess(
    (value) =>
      typeof value === 'object' && value !== null && !Array.isArray(value)
        ? Object.fromEntries(Object.entries(value).filter(([, given]) => given !== null))
        : value,
    z.strictObject(shape),
  );
}

/** An entry that is written as `"name"` or as `{"type": "name", …}`. */
export function namedEntry<Schema extends z.ZodType<{ type: string }>>(
  names: readonly string[],
  schema: Schema,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((value, context) => {
    const entry = typeof value === 'string' ? { type: value } : value;
    const type = (entry as { type?: unknown } | null)?.type;
    if (typeof type === 'string' && !names.includes(type)) {
      const message = `"${type.slice(0, 100)}" is not supported; Gleaner offers ${names.join(', ')}`;
      context.addIssue({ code: 'custom', message });
    }
    return entry;
  }, schema);
}
