import { extname } from 'node:path';
import { GleanerError } from '@gleaner/schema';
import type { Input, Wanted } from './fields.ts';
import { isJson, readJson } from './json.ts';
import { readTable } from './table.ts';
import { readText } from './text.ts';

export type { Input } from './fields.ts';

export interface InputOptions {
  /** The field that holds the URL, in any letter case. Left out, it is `url`, or else the only field with URLs. */
  urlField?: string | undefined;
  /** For a file that is neither Unicode nor Windows-1252. */
  encoding?: string | undefined;
}

/** Text copied from a chat or a README often comes with its Markdown fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*/.exec(text);
  const trimmed = text.trimEnd();
  return opening && trimmed.endsWith('\n```') ? opening[1] + trimmed.slice(opening[0].length, -3) : text;
}

/**
 * The records of a list of URLs, a table, JSON or JSON Lines; `-` is stdin. Print them with `stringifyExact`, which
 * keeps the digits of long numbers. `encoding` is what the file was read as.
 */
export async function readInput(path: string, options: InputOptions = {}): Promise<Input & { encoding: string }> {
  try {
    const { text: whole, encoding } = await readText(path, options.encoding);
    const text = withoutFence(whole);
    const wanted: Wanted = { name: options.urlField ?? 'url', named: options.urlField !== undefined };
    const extension = extname(path).toLowerCase();
    const input = isJson(text, extension) ? readJson(text, wanted) : readTable(text, extension, wanted);
    if (input.records.length === 0) throw new GleanerError('not_found', 'it holds no URLs');
    return { ...input, encoding };
  } catch (error) {
    if (!(error instanceof GleanerError)) throw error;
    throw new GleanerError(error.code, `${path === '-' ? 'stdin' : path}: ${error.message}`);
  }
}
