import { extname } from 'node:path';
import { GleanerError } from '@gleaner/schema';
import { type Input, refuse, type Wanted } from './fields.ts';
import { isJson, readJson } from './json.ts';
import { readTable } from './table.ts';
import { decodeText, readBytes } from './text.ts';

export type { Input } from './fields.ts';

export interface InputOptions {
  /** The field that holds the URL, in any letter case. Left out, it is `url`, or else the only field with URLs. */
  urlField?: string | undefined;
  /** For a file that is neither Unicode nor Windows-1252. */
  encoding?: string | undefined;
  /** For a workbook with URLs on several sheets. */
  sheet?: string | undefined;
}

/** Text copied from a chat or a README often comes with its Markdown fence. The lines keep their numbers. */
function withoutFence(text: string): string {
  const opening = /^(\s*)```\w*/.exec(text);
  const trimmed = text.trimEnd();
  return opening && trimmed.endsWith('\n```') ? opening[1] + trimmed.slice(opening[0].length, -3) : text;
}

/** A zip, or the container of Office's older and encrypted files. */
const isContainer = (bytes: Buffer): boolean => ['504b0304', 'd0cf11e0'].includes(bytes.toString('hex', 0, 4));

async function parse(bytes: Buffer, extension: string, options: InputOptions): Promise<Input & { encoding?: string }> {
  const wanted: Wanted = { name: options.urlField ?? 'url', named: options.urlField !== undefined };
  if (isContainer(bytes)) return (await import('./sheets.ts')).readSheets(bytes, wanted, options.sheet);
  if (options.sheet !== undefined) refuse('it is not a workbook, so --sheet does not apply');
  const { text: whole, encoding } = decodeText(bytes, options.encoding);
  const text = withoutFence(whole);
  return { ...(isJson(text, extension) ? readJson(text, wanted) : readTable(text, extension, wanted)), encoding };
}

/**
 * The records of a list of URLs, a table, a workbook, JSON or JSON Lines; `-` is stdin. Print them with `stringifyExact`, which
 * keeps the digits of long numbers. `encoding` is what text was read as.
 */
export async function readInput(path: string, options: InputOptions = {}): Promise<Input & { encoding?: string }> {
  try {
    const input = await parse(await readBytes(path), extname(path).toLowerCase(), options);
    if (input.records.length === 0) throw new GleanerError('not_found', 'it holds no URLs');
    return input;
  } catch (error) {
    if (!(error instanceof GleanerError)) throw error;
    throw new GleanerError(error.code, `${path === '-' ? 'stdin' : path}: ${error.message}`);
  }
}
