import * as z from 'zod';
// By name: `z.core` as a value would put all of zod, with every locale, in the bundle.
import { toDotPath } from 'zod/v4/core';
import { type FieldError, invalidFields } from './errors.ts';

const MAX_REPORTED = 20;

/** Parses `input`, or throws an `invalid` error that names each wrong field and its allowed values. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: explain });
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MAX_REPORTED);
  throw invalidFields(issues.flatMap((issue) => fieldErrors(issue, [])).slice(0, MAX_REPORTED));
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
    return `is not a known key; the known keys are ${Object.keys(issue.inst.shape).join(', ')}`;
  }
  if (issue.code === 'invalid_type' && issue.input === undefined) return `is required (${issue.expected})`;
  return undefined;
}

function fieldErrors(issue: z.core.$ZodIssue, parent: PropertyKey[]): FieldError[] {
  const path = [...parent, ...issue.path];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys
      .slice(0, MAX_REPORTED)
      .map((key) => ({ field: toDotPath([...path, key]), message: issue.message }));
  }
  if (issue.code === 'invalid_key') return issue.issues.flatMap((inner) => fieldErrors(inner, path));
  if (issue.code === 'invalid_union') {
    // A branch that failed below its top level is the one that the caller meant.
    const meant = issue.errors.find((branch) =>
      branch.some((e) => e.path.length > 0 || e.code === 'unrecognized_keys'),
    );
    if (meant) return meant.flatMap((inner) => fieldErrors(inner, path));
  }
  return [{ field: toDotPath(path), message: issue.message }];
}

/** A whole number within bounds, whose every error states the bounds. */
export function integer(min: number, max: number): z.ZodInt {
  return z
    .int({ error: `must be a whole number from ${min} to ${max}` })
    .min(min)
    .max(max);
}

/** A number within bounds, whose every error states the bounds. */
export function decimal(min: number, max: number): z.ZodNumber {
  return z
    .number({ error: `must be a number from ${min} to ${max}` })
    .min(min)
    .max(max);
}
