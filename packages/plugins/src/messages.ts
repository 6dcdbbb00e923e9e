import type { StoredFile } from '@gleaner/schema';
import type { DocumentText, PageInWork } from './types.ts';

// What passes between a plug-in's thread and its host.

/** A large file stays on disk until the hook is ready for it. */
export type Content = Uint8Array | { path: string };

export interface Hooks {
  link(input: { url: string }): boolean;
  request(input: { url: string; method: string }): Record<string, string>;
  page(input: { body: Uint8Array; contentType: string | null; record: PageInWork }): unknown;
  documents(input: { body: Content; mediaType: string; record: PageInWork }): DocumentText | null;
  original(input: { body: Content; file: StoredFile; record: PageInWork }): null;
}
export type Hook = keyof Hooks;
export type InputOf<Name extends Hook> = Parameters<Hooks[Name]>[0];
export type OutputOf<Name extends Hook> = ReturnType<Hooks[Name]>;

export interface Manifest {
  name: string;
  version: string;
  timeoutMs: number;
  hooks: Hook[];
  mediaTypes: string[];
}

export interface ThreadData {
  moduleUrl: string;
  /** Holds the id of the call whose hook has been entered and has not returned; 0 if there is none. */
  running: Int32Array;
}

export type Call = { [Name in Hook]: { id: number; hook: Name; input: InputOf<Name> } }[Hook];

export type Reply = { manifest: Manifest } | { id: number; output: unknown } | { id: number; error: string };
