import * as z from 'zod';
import { changeSchema } from './page.ts';

export const changeItemSchema = z.object({
  url: z.string(),
  change: changeSchema.exclude(['unchanged']),
  chunks: z
    .object({ added: z.array(z.string()), removed: z.array(z.string()) })
    .optional()
    .describe("With `chunks`: the ids to put in an index of the baseline's chunks, and those to take out"),
});
/** An item of a crawl's feed: of `/changes`, a change webhook and a folder's changes.jsonl. */
export type ChangeItem = z.output<typeof changeItemSchema>;
