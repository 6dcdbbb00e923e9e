// Importing this loads the client and nothing else. The engine comes with the first call that needs it.
import type { PageRecord } from '@gleaner/schema';
import type { ExtractOptions, Gleaner, GleanerOptions } from './types.ts';

export * from '@gleaner/client';
export type { DocumentText, PageInWork, Plugin } from '@gleaner/plugins/types';
export type { Chunk, ResolvedPage } from '@gleaner/schema';
export type * from './types.ts';

/** Reads HTML, or the bytes of any page or document, without Redis or a network. Bad content gives an outcome, not an error. */
export async function extract(
  content: string | Uint8Array | ArrayBuffer,
  options: ExtractOptions = {},
): Promise<PageRecord> {
  return (await import('./extract.ts')).extractAlone(content, options);
}

/** Starts Gleaner in this process, on the embedded Redis or a fleet's. */
export async function openGleaner(options: GleanerOptions = {}): Promise<Gleaner> {
  return (await import('./open.ts')).open(options);
}
