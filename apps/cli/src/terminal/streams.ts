/** Whoever read stdout has gone, as `head` does. That is no failure. */
export class ClosedPipe extends Error {}

/** What could steer a terminal, or reorder what it shows. Tabs and line feeds are left to the caller. */
const CONTROL = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const ERASE_LINE = '\r\x1b[K';

// A failed write is reported to its callback. Without a listener it would also end the process.
process.stdout.on('error', () => {});
process.stderr.on('error', () => {});

let statusLine = '';

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const oneLine = (text: string): string => text.replace(/[\t\r\n]/g, ' ').replace(CONTROL, escaped);

/** Writes results to stdout, and resolves once it has taken them. A pipe or a file gets them exactly. */
export function print(data: string | Uint8Array): Promise<void> {
  if (data.length === 0) return Promise.resolve();
  const { isTTY } = process.stdout;
  if (isTTY) showStatus('');
  const shown = isTTY ? Buffer.from(data).toString().replaceAll('\r\n', '\n').replace(CONTROL, escaped) : data;
  return new Promise((resolve, reject) => {
    process.stdout.write(shown, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve();
      else reject(error.code === 'EPIPE' || error.code === 'ECONNRESET' ? new ClosedPipe() : error);
    });
  });
}

/** Writes one line to stderr, above the status line. It may hold a site's text. */
export function say(text: string): void {
  process.stderr.write(`${statusLine && ERASE_LINE}${oneLine(text)}\n${statusLine}`);
}

export const hasStatusLine = (): boolean => process.stderr.isTTY && process.env['TERM'] !== 'dumb';

/** Replaces the line at the foot of the terminal. */
export function showStatus(text: string): void {
  if (!hasStatusLine() || (!text && !statusLine)) return;
  statusLine = oneLine(text).slice(0, (process.stderr.columns || 80) - 1);
  process.stderr.write(ERASE_LINE + statusLine);
}

/** `print` waits for stdout, but nobody waits for stderr, which may be a slow pipe. */
export function flushOutput(): Promise<unknown> {
  showStatus('');
  return new Promise((resolve) => process.stderr.write('', resolve));
}
