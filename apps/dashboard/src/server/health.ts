import { client, serverLink } from './client.ts';
import { watchForRefusal } from './key.ts';

/** The Date header is cut to the second, so a small difference is no evidence of a wrong clock. */
const TOLERANCE_MS = 3000;

let skewMs = 0;

/** The time on the server's clock, which dates every crawl and page. */
export const serverNow = (): number => Date.now() + skewMs;

/** Throws, with the cause, unless the server can serve. */
export async function checkServer(): Promise<void> {
  // The probe needs no key, and some views ask for nothing once they are drawn.
  void client.workers().catch(watchForRefusal);
  const response = await fetch(serverLink('/readyz')).catch(() => {
    throw new Error('The server does not answer. This page carries on by itself once it is back.');
  });
  const difference = Date.parse(response.headers.get('date') ?? '') - Date.now();
  skewMs = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
  const reply = (await response.json().catch(() => ({}))) as { detail?: string };
  if (!response.ok) throw new Error(reply.detail ?? `The server answered ${response.status}.`);
}
