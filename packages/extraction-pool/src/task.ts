import type { Extraction, ExtractOptions, Source } from '@gleaner/extraction';

export interface Task extends Omit<Source, 'bytes'> {
  /** A document stays on disk until a thread is ready for it. */
  body: Uint8Array | { path: string; size: number };
  options: ExtractOptions;
  /** When only links are wanted, still say if a page needs JavaScript to show any. */
  judgeShells?: boolean;
}

export type Reply = Extraction | { error: string };

/** A thread's first message: where its CPU time can be read. */
export interface Greeting {
  statFile: string | undefined;
}

export const sizeOf = ({ body }: Task): number => ('path' in body ? body.size : body.length);
