import { codeOf } from '@gleaner/schema';

export type FetchOutcome = 'blocked_address' | 'network_error' | 'timeout' | 'too_large' | 'unreadable';

/** A failed request. The message is one sentence of evidence, and holds no path, header or credential. */
export class FetchError extends Error {
  override readonly name = 'FetchError';
  /** Whether another try could end differently. */
  readonly transient: boolean;
  /** Whether a connection was made. If not, the host's other pages would fare the same. */
  readonly connected: boolean;

  constructor(
    readonly outcome: FetchOutcome,
    message: string,
    { transient = false, connected = false } = {},
  ) {
    super(message);
    this.transient = transient;
    this.connected = connected;
  }
}

const PASSING_CAUSES: Record<string, string> = {
  ECONNREFUSED: 'was refused',
  ECONNRESET: 'was closed before the response was complete',
  EPIPE: 'was closed before the request was sent',
  ETIMEDOUT: 'got no answer',
  EHOSTUNREACH: 'found no route to the host',
  ENETUNREACH: 'found no route to the network',
};

/** Puts an error of Node's sockets, TLS or HTTP parser into words. `peer` names the other end. */
export function networkError(error: unknown, peer: string, connected: boolean): FetchError {
  if (error instanceof FetchError) return error;
  const code = codeOf(error);
  const failure = (message: string, transient: boolean): FetchError =>
    new FetchError('network_error', `${message} (${code || 'no error code'}).`, { transient, connected });

  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return failure(`The TLS certificate of ${peer} is for another name`, false);
  if (code === 'CERT_HAS_EXPIRED') return failure(`The TLS certificate of ${peer} has expired`, false);
  if (/^UNABLE_TO_(?:GET_ISSUER|VERIFY_LEAF)|SELF_SIGNED/.test(code)) {
    return failure(
      `The TLS certificate of ${peer} is not trusted; NODE_EXTRA_CA_CERTS adds a private authority`,
      false,
    );
  }
  if (/^(?!ERR_SSL).*(?:CERT|CRL)|^UNABLE_TO_|^INVALID_(?:CA|PURPOSE)|^PATH_LENGTH/.test(code)) {
    return failure(`The TLS certificate of ${peer} is not trusted`, false);
  }
  if (code === 'EPROTO' || /^ERR_(?:SSL|TLS)_/.test(code)) {
    return failure(`TLS with ${peer} failed; it may speak only plain http, or only outdated TLS`, false);
  }
  if (code === 'HPE_HEADER_OVERFLOW') return failure(`The response headers of ${peer} are too large`, false);
  if (code.startsWith('HPE_')) return failure(`The answer of ${peer} is not valid HTTP`, true);
  if (/^ERR_(?:INVALID|UNSUPPORTED|UNESCAPED|GOT)_/.test(code)) {
    return failure(`The request to ${peer} has a URL or header that cannot be sent`, false);
  }
  return failure(`The connection to ${peer} ${PASSING_CAUSES[code] ?? 'failed'}`, true);
}
