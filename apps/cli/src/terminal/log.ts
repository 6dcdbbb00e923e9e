import type { Logger } from '@gleaner/engine';
import { messageOf, type Settings } from '@gleaner/schema';
import { say } from './streams.ts';

/** For a command that a person watches: warnings as plain lines, each once, and the rest only at `debug`. */
export function terminalLogger(level: Settings['logLevel']): Logger {
  const said = new Set<string>();
  const write = (fields: object, message: string): void => {
    const { err, error = err } = fields as { err?: unknown; error?: unknown };
    const line = `gleaner: ${message}${error ? `: ${messageOf(error)}` : ''}`;
    if (!said.has(line)) say(line);
    said.add(line);
  };
  const trace = (fields: object, message: string): void => {
    if (level === 'debug') say(`${message} ${JSON.stringify(fields)}`);
  };
  return {
    debug: trace,
    info: trace,
    warn: level === 'error' || level === 'silent' ? trace : write,
    error: level === 'silent' ? trace : write,
  };
}
