const CACHE_MS = 30_000;
const MAX_CACHED = 10_000;

/** Shares each lookup while it runs and keeps its answer for a while. A failure is not kept. */
export function cached<Value>(load: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const entries = new Map<string, { value: Promise<Value>; expires: number }>();
  return (key) => {
    const entry = entries.get(key);
    if (entry && entry.expires > performance.now()) return entry.value;
    if (entries.size >= MAX_CACHED) entries.clear();
    const value = load(key);
    entries.set(key, { value, expires: performance.now() + CACHE_MS });
    value.catch(() => entries.delete(key));
    return value;
  };
}
