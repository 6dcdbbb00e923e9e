type End = () => Promise<unknown>;

const running = new Map<object, End>();

/** Has `cleanUp` end the resource. Ending must be safe to repeat. */
export function track<T extends object>(resource: T, end: End): T {
  running.set(resource, end);
  return resource;
}

/** Exempts a server from `cleanUp`, so that tests can share it. The caller stops it. */
export function keep<T extends object>(resource: T): T {
  running.delete(resource);
  return resource;
}

/** Ends everything that this package started, newest first. */
export async function cleanUp(): Promise<void> {
  const ends = [...running.values()].reverse();
  running.clear();
  const failures: unknown[] = [];
  for (const end of ends) await end().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
