const { rawJSON } = JSON as { rawJSON?: (text: string) => unknown };

/** Parses JSON so that `JSON.stringify` gives each number back with all its digits: a record's id may pass 2^53. */
export function parseExact(text: string): unknown {
  return JSON.parse(text, (_key, value: unknown, context?: { source?: string }) =>
    typeof value === 'number' && rawJSON && context?.source ? rawJSON(context.source) : value,
  );
}
