import type { Settings } from '@gleaner/schema';

type Write = (fields: object, message: string) => void;

export interface Logger {
  debug: Write;
  info: Write;
  warn: Write;
  error: Write;
}

/** JSON lines on stderr, for processes that run unattended. */
export async function createLogger(level: Settings['logLevel']): Promise<Logger> {
  const { default: pino } = await import('pino');
  const destination = pino.destination({ dest: 2, sync: true });
  // A full disk or a closed pipe costs log lines, not the process.
  destination.on('error', () => {});
  const formatters = { level: (label: string): object => ({ level: label }) };
  return pino<never>({ level, formatters, timestamp: pino.stdTimeFunctions.isoTime }, destination);
}
