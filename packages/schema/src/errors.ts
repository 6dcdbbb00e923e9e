export type ErrorCode = 'invalid' | 'not_found' | 'conflict' | 'too_large' | 'unavailable' | 'misconfigured';

/** One wrong field, by its dotted path. */
export interface FieldError {
  field: string;
  message: string;
}

/** An error whose message is written for the user. Each interface maps `code` to its own status. */
export class GleanerError extends Error {
  override readonly name = 'GleanerError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fields: FieldError[] = [],
  ) {
    super(message);
  }
}

export function invalidFields(fields: FieldError[]): GleanerError {
  const message = fields.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join('; ');
  return new GleanerError('invalid', message, fields);
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message || error);
}
