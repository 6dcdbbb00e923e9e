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

export function invalidField(field: string, message: string): GleanerError {
  return invalidFields([{ field, message }]);
}

export function invalidCursor(): GleanerError {
  return invalidField('cursor', 'must come from an earlier reply');
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof GleanerError && error.code === code;
}

/** For `catch`, where one kind of failure is an answer: `crawls.get(id).catch(nullOn('not_found'))`. */
export function nullOn(code: ErrorCode): (error: unknown) => null {
  return (error) => {
    if (hasCode(error, code)) return null;
    throw error;
  };
}

/** The code that Node or a library gave an error, such as `ENOENT`; empty if there is none. */
export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | null)?.code;
  return typeof code === 'string' ? code : '';
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return String((error as { message?: unknown } | null)?.message || error);
}
