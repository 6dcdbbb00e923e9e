import type { Call } from '../arguments/parse.ts';
import { runMcp } from '../mcp/index.ts';

export async function mcp({ words }: Call): Promise<number> {
  await runMcp(words);
  return 0;
}
