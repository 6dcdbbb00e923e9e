/** A wrong call, which exits with status 2. */
export class UsageError extends Error {}
