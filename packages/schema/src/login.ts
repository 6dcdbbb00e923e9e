import * as z from 'zod';
import { httpUrlSchema } from './request-parts.ts';

export const MAX_COOKIE_FILE_CHARS = 10_000_000;

const typed = z.string().min(1).max(1000);
/** Without a `format`, which a strict validator of a step's schema would refuse. */
const webUrl = z.string().refine((text) => httpUrlSchema.safeParse(text).success, 'must be an http or https URL');

export const loginSchema = z.strictObject({
  url: webUrl
    .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), 'must not hold a user name or password')
    .meta({ title: 'Login page', description: 'The page with the form, or one that redirects or links to it' }),
  username: typed.meta({ title: 'User name', description: 'Or an e-mail address' }),
  password: typed.meta({ title: 'Password', description: 'Sent once for each login', writeOnly: true }),
  fields: z
    .record(typed, z.string().max(1000))
    .default({})
    .meta({ title: 'More fields', description: "Values for the form's other fields, by name" }),
  origins: z
    .array(webUrl)
    .max(20)
    .default([])
    .meta({ title: 'Trusted origins', description: 'Other origins that may be sent the password' }),
});
export type Login = z.output<typeof loginSchema>;
