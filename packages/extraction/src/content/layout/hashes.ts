/** FNV-1a, a step at a time, so that words are hashed as they are scanned and no string is made for them. */
export const HASH_SEED = 0x811c9dc5 | 0;

export function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** Folds a hash to 30 bits, which V8 stores without allocating. */
export function fold(hash: number): number {
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
