import { codeOf, messageOf } from '@gleaner/schema';

/** What is tried within a request when it fails, each at most once. */
export type Remedy = 'resend' | 'completeChain' | 'http2' | 'none';

export interface Attempt {
  method: string;
  isSecure: boolean;
  /** The socket had carried a response before. */
  reused: boolean;
  /** The TLS handshake ended without the server's agreeing to HTTP/1.1. */
  unagreed: boolean;
}

const STALE = /^(?:ECONNRESET|EPIPE|HPE_INVALID_CONSTANT|ERR_HTTP2_(?:GOAWAY|INVALID)_SESSION)$/;
const ISSUER_MISSING = /^UNABLE_TO_(?:VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)|^SELF_SIGNED_CERT_IN_CHAIN$/;

const isSafe = (method: string): boolean => method === 'GET' || method === 'HEAD';

/** For an error that came before any response. */
export function remedyForError(error: unknown, { method, isSecure, reused, unagreed }: Attempt): Remedy {
  const [code, message] = [codeOf(error), messageOf(error)];
  if (isSecure && ISSUER_MISSING.test(code)) return 'completeChain';
  if (isSecure && /no application protocol/i.test(message)) return 'http2';
  if (message.includes('NGHTTP2_REFUSED_STREAM')) return 'resend';
  if (!isSafe(method) || !STALE.test(code)) return 'none';
  // A server may close an idle socket just as it is reused, or still be sending the excess of its last response. A safe
  // request may then go again (RFC 9112 section 9.3.1).
  if (reused) return 'resend';
  // Not every server that lacks HTTP/1.1 refuses the handshake (RFC 7301). Some hang up, or answer in HTTP/2.
  return unagreed ? 'http2' : 'none';
}

/** "Upgrade Required" and "HTTP Version Not Supported". */
export function remedyForStatus(status: number, isSecure: boolean): Remedy {
  return isSecure && (status === 426 || status === 505) ? 'http2' : 'none';
}
