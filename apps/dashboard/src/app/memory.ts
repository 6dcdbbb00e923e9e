import { type Dispatch, type StateUpdater, useState } from 'preact/hooks';

/** A form may hold a password, so this lasts as long as the page and is never stored. */
const remembered = new Map<string, unknown>();

/** State that a view finds again, under its key, when it is shown once more. */
export function useRemembered<T>(key: string, initial: T): [T, Dispatch<StateUpdater<T>>] {
  const [, redraw] = useState({});
  const read = (): T => (remembered.has(key) ? (remembered.get(key) as T) : initial);
  const set = (next: StateUpdater<T>): void => {
    remembered.set(key, typeof next === 'function' ? (next as (last: T) => T)(read()) : next);
    redraw({});
  };
  return [read(), set];
}

/** A browser may deny storage, and then nothing is kept. */
export function withStorage<T>(kind: 'localStorage' | 'sessionStorage', use: (storage: Storage) => T): T | null {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}

/** `crypto.randomUUID` is missing where the server is reached by plain HTTP. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
