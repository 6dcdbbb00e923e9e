import * as z from 'zod';

// What a crawl is called. Both are shown in terminals and headers, so they are one line.

export const nameSchema = z
  .string()
  .trim()
  .regex(/^[^\p{Cc}\p{Cs}]{1,200}$/u, 'must be one line of 1 to 200 characters');

/** A comma parts the tags of a filter. */
export const tagSchema = z
  .string()
  .trim()
  .regex(/^[^,\p{Cc}\p{Cs}]{1,100}$/u, 'must be 1 to 100 characters, without a comma');
