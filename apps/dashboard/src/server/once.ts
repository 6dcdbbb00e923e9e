import { ApiError } from '@gleaner/client';
import { hasCode } from '@gleaner/schema';
import { randomId } from '../app/memory.ts';

/** The keys of the requests that have had no good reply, by their text. */
const unanswered = new Map<string, string>();

/** Sends a request with an idempotency key. Sent again after a lost reply, it has the same key, and so acts once. */
export async function sendOnce<Reply>(request: unknown, send: (key: string) => Promise<Reply>): Promise<Reply> {
  const text = JSON.stringify(request);
  if (!unanswered.has(text)) unanswered.set(text, randomId());
  try {
    const reply = await send(unanswered.get(text)!);
    unanswered.delete(text);
    return reply;
  } catch (error) {
    if (!hasCode(error, 'unavailable') || error instanceof ApiError) throw error;
    throw new Error('No reply came from the server. Try again: if the request did arrive, it is not done twice.', {
      cause: error,
    });
  }
}
