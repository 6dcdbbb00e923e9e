import * as z from 'zod';
import { webPageExtractor } from './extractor/index.ts';
import type { Step } from './step.ts';
import { webCrawl } from './web-crawl.ts';
import { websiteMapper } from './website-mapper.ts';

export const STEPS: readonly Step[] = [webPageExtractor, webCrawl, websiteMapper];

const jsonSchema = z.record(z.string(), z.unknown());

export const stepDescriptionSchema = z.object({
  name: z.string(),
  title: z.string(),
  description: z.string(),
  schema: jsonSchema.describe('The JSON Schema (2020-12) of the request'),
  replySchema: jsonSchema.describe('The JSON Schema of the reply'),
});

/** What a workflow editor needs to draw the step's form. */
export function describeStep({
  name,
  title,
  description,
  request,
  reply,
}: Step): z.output<typeof stepDescriptionSchema> {
  const schema = { ...z.toJSONSchema(request, { io: 'input' }), title, description };
  return { name, title, description, schema, replySchema: { ...z.toJSONSchema(reply) } };
}
