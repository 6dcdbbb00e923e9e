import type { Readable } from 'node:stream';

/** Takes a stream's next bytes, or null at its end. Returns false to have the source pause. */
export type Push = (chunk: Buffer | null) => boolean;

/**
 * Stands between a stream and its source. Node's HTTP client has no hook ahead of its parser, and wrapping the socket
 * would cost every byte of every body a second stream. A stream's new filter replaces its last.
 */
export function intercept(stream: Readable, filter: (push: Push) => Push): void {
  const push = (Object.getPrototypeOf(stream) as Readable).push.bind(stream);
  stream.push = filter(push);
}
