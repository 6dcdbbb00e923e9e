import { serveStdio } from '@gleaner/mcp/stdio';
import { readCookies } from '../arguments/access.ts';
import type { Call } from '../arguments/call.ts';
import { requestOf } from '../arguments/request.ts';
import { openStack } from '../stack.ts';
import { aborted, stopSignal } from '../terminal/signals.ts';

/** Serves one client on stdio, until it closes stdin or a signal comes. */
export async function runMcp({ flags, operands }: Call): Promise<number> {
  const { login } = requestOf(flags, { urls: [''] });
  const access = { login, cookieFile: flags.cookies && (await readCookies(flags.cookies)) };
  await serveStdio({ opened: operands, access, openStack: () => openStack(flags), stopped: aborted(stopSignal()) });
  return 0;
}
