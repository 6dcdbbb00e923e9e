import { type CrawlRequestInput, MAX_COOKIE_FILE_CHARS, messageOf } from '@gleaner/schema';
import type { Flags } from './call.ts';
import { UsageError } from './usage-error.ts';

const PASSWORD = 'GLEANER_LOGIN_PASSWORD';
const LOGIN_FLAGS = ['login', 'login-user', 'login-field', 'login-origin'] as const;

/** The part of a login that no flag gives, since other users of the machine can see a command's words. */
export function passwordFor(flags: Flags): { password: string } | undefined {
  const given = LOGIN_FLAGS.find((name) => name in flags);
  if (!given) return undefined;
  if (!flags.login) throw new UsageError(`--${given} needs --login URL.`);
  if (!flags['login-user']) throw new UsageError('--login needs --login-user NAME.');
  const password = process.env[PASSWORD];
  if (!password) throw new UsageError(`--login needs the password in the environment variable ${PASSWORD}.`);
  return { password };
}

/** No message repeats the path, which may be a cookie that was meant for `--cookie`. */
export async function readCookies(path: string): Promise<string> {
  const { decodeText, readBytes } = await import('../input/text.ts');
  try {
    const bytes = await readBytes(path);
    if (bytes.toString('latin1', 0, 6) === 'SQLite')
      throw new Error("it is a browser's database; export a cookies.txt");
    if (bytes.length > MAX_COOKIE_FILE_CHARS) throw new Error(`it is larger than ${MAX_COOKIE_FILE_CHARS} bytes`);
    return decodeText(bytes, 'utf-8').text;
  } catch (error) {
    const hint = path.includes('=') ? ' A single cookie goes in --cookie.' : '';
    throw new UsageError(`--cookies: ${messageOf(error)}.${hint}`);
  }
}

/** Adds the cookies that `--cookies` has for the request's sites. The others never leave this process. */
export async function withCookies(flags: Flags, request: CrawlRequestInput): Promise<CrawlRequestInput> {
  if (flags.cookies === undefined) return request;
  const { narrowCookieFile } = await import('@gleaner/session/cookie-file');
  return { ...request, cookieFile: narrowCookieFile(await readCookies(flags.cookies), request) };
}
