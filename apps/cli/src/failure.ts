import type { GleanerError } from '@gleaner/schema';
import { isCommand } from './arguments/commands.ts';
import { flagOfField } from './arguments/flags.ts';
import { UsageError } from './arguments/usage-error.ts';
import { ClosedPipe, say } from './terminal/streams.ts';

/** By name, since importing the class would load the schemas for `--help`. */
const isGleanerError = (error: unknown): error is GleanerError => (error as Error | null)?.name === 'GleanerError';

/** Says what went wrong in the command's own terms, and gives the exit status. */
export function reportFailure(error: unknown, command = ''): number {
  if (error instanceof ClosedPipe) return 0;
  if (error instanceof UsageError) {
    say(`gleaner: ${error.message}`);
    say(`See "gleaner ${isCommand(command) ? `${command} ` : ''}--help".`);
    return 2;
  }
  if (isGleanerError(error)) {
    const lines = error.fields.map(({ field, message }) => [flagOfField(field), message].filter(Boolean).join(': '));
    for (const line of lines.length > 0 ? lines : [error.message]) say(`gleaner: ${line}`);
    return error.code === 'invalid' ? 2 : 1;
  }
  // The system's errors name their cause. Anything else is a fault of Gleaner's, and its trace helps to report it.
  const { message, stack, syscall } = Object(error) as NodeJS.ErrnoException;
  for (const line of `gleaner: ${(syscall ? message : stack) ?? String(error)}`.split('\n')) say(line);
  return 1;
}
