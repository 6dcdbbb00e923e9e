import { ApiError } from '@gleaner/client';
import { useEffect, useState } from 'preact/hooks';

const REFUSED = 'key-refused';

/** Every failed request passes here, since any may be the first to learn that the key was revoked. */
export function watchForRefusal(error: unknown): void {
  if (error instanceof ApiError && error.problem.status === 401) dispatchEvent(new Event(REFUSED));
}

export function useKeyRefusal(): boolean {
  const [refused, setRefused] = useState(false);
  useEffect(() => addEventListener(REFUSED, () => setRefused(true), { once: true }), []);
  return refused;
}
