import * as z from 'zod';
import { crawlStatusSchema } from './crawl.ts';
import { nameSchema, tagSchema } from './labels.ts';

/** One value, a list, or values with commas between them. */
function several<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  const split = (value: unknown): unknown => (typeof value === 'string' ? value.split(/\s*,\s*/) : value);
  return z.preprocess((value) => [value].flat().flatMap(split), z.array(item).max(50));
}

/** A crawl is listed if it fits every part that is given. */
export const crawlFilterSchema = z.strictObject({
  name: nameSchema.optional().describe('Only crawls of this name, in any letter case; `*` stands for any text'),
  tag: several(tagSchema).optional().describe('Only crawls with all of these tags, parted by commas'),
  status: several(crawlStatusSchema).optional().describe('Only crawls in one of these states, parted by commas'),
  host: z.string().trim().min(1).max(2000).optional().describe('Only crawls that start on this host or a subdomain'),
  schedule: z.string().trim().min(1).max(100).optional().describe('Only the runs of the schedule with this id'),
});
