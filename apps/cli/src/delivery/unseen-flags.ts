import type { Flags } from '../arguments/call.ts';
import { say } from '../terminal/streams.ts';

const RECORD_FLAGS = ['chunks', 'chunk-chars', 'extras', 'field'] as const;

/** Says which flags add to records that this call will not show. */
export function noteUnseenFlags(flags: Flags): void {
  if (flags.json) return;
  if ('output-field' in flags) say('--output-field shows only with --json.');
  if (flags.out || flags.csv || flags.webhook) return;
  for (const name of RECORD_FLAGS) if (name in flags) say(`--${name} shows only with --json or --out.`);
}
