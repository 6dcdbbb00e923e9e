import { serveStdio } from '@gleaner/mcp/stdio';
import type { Call } from '../arguments/call.ts';
import { openStack } from '../stack.ts';
import { aborted, stopSignal } from '../terminal/signals.ts';

/** Serves one client on stdio, until it closes stdin or a signal comes. */
export async function runMcp({ flags, operands }: Call): Promise<number> {
  await serveStdio({ opened: operands, openStack: () => openStack(flags), stopped: aborted(stopSignal()) });
  return 0;
}
