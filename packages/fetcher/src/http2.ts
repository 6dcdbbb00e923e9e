import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http';
import type { ClientHttp2Session, ClientHttp2Stream } from 'node:http2';
import { Readable } from 'node:stream';
import type { Errands } from './errands.ts';
import { MAX_HEADER_BYTES } from './tidying/response-filter.ts';
import { intercept } from './intercept.ts';
import { IDLE_MS, MAX_IDLE_SOCKETS } from './pool.ts';
import { type Message, type Route, targetOf } from './route.ts';
import type { Incoming } from './source.ts';
import { handshake } from './tls/handshake.ts';
import type { Trust } from './tls/trust.ts';

// HTTP/2 is only for the servers that speak nothing else. got's own support for it picks the protocol on an unguarded
// connection, and takes a body that was cut short for a whole one.

/** Node's 64 kB would cost a round trip for each 64 kB of a body. */
const WINDOW_BYTES = 1024 * 1024;
/** RFC 9113 section 8.2.2. */
const HTTP1_ONLY = /^(?:host|connection|keep-alive|proxy-connection|te|transfer-encoding|upgrade|http2-settings)$/;

/** One session for each host that has refused HTTP/1.1, until it has been idle for a while. */
export class Http2Sessions {
  private readonly current = new Map<string, ClientHttp2Session>();
  private readonly connecting = new Map<string, Promise<boolean>>();
  /** With those that take no more requests, and are finishing the ones that they have. */
  private readonly all = new Set<ClientHttp2Session>();

  constructor(
    private readonly trust: Trust,
    private readonly errands: Errands,
  ) {}

  sessionFor({ origin }: URL): ClientHttp2Session | undefined {
    const session = this.current.get(origin);
    return session?.closed || session?.destroyed ? undefined : session;
  }

  /** Resolves to whether the host speaks HTTP/2, and so has a session now. */
  async connect(url: URL, route: Route): Promise<boolean> {
    if (this.sessionFor(url)) return true;
    let attempt = this.connecting.get(url.origin);
    if (!attempt) {
      attempt = this.errands.run((signal) => this.open(url, route, signal));
      attempt = attempt.finally(() => this.connecting.delete(url.origin));
      this.connecting.set(url.origin, attempt);
    }
    return attempt;
  }

  close(): void {
    for (const session of this.all) session.destroy();
  }

  private async open(url: URL, route: Route, signal: AbortSignal): Promise<boolean> {
    const { connect } = await import('node:http2');
    const options = { ALPNProtocols: ['h2'], secureContext: this.trust.contextFor(url), rejectUnauthorized: true };
    const socket = await handshake(route, url, options, signal);
    if (socket.alpnProtocol !== 'h2') {
      socket.destroy();
      return false;
    }
    const session = connect(url.origin, {
      createConnection: () => socket,
      maxHeaderListPairs: 2000,
      settings: { enablePush: false, initialWindowSize: WINDOW_BYTES, maxHeaderListSize: MAX_HEADER_BYTES },
    });
    this.keep(url.origin, session);
    return true;
  }

  private keep(origin: string, session: ClientHttp2Session): void {
    // Each request under way gets the session's error too.
    session.on('error', () => {});
    session.once('connect', () => session.destroyed || session.setLocalWindowSize(4 * WINDOW_BYTES));
    session.setTimeout(IDLE_MS, () => session.close());
    session.once('close', () => {
      this.all.delete(session);
      if (this.current.get(origin) === session) this.current.delete(origin);
    });
    session.unref();
    this.all.add(session);
    this.current.set(origin, session);
    const [oldest] = this.current;
    if (!oldest || this.current.size <= MAX_IDLE_SOCKETS) return;
    this.current.delete(oldest[0]);
    oldest[1].close();
  }
}

/** Sends one request. Destroying `stream` gives it up. */
export function requestOver(
  session: ClientHttp2Session,
  url: URL,
  { method = 'GET', headers }: Message,
  body: string | Buffer | undefined,
): { stream: ClientHttp2Stream; response: Promise<Incoming> } {
  const fields: OutgoingHttpHeaders = {
    ...Object.fromEntries(Object.entries(headers).filter(([name]) => !HTTP1_ONLY.test(name))),
    ':method': method,
    ':authority': String(headers['host'] ?? url.host),
    ':path': targetOf(url),
  };
  const stream = session.request(fields, { endStream: body === undefined });
  if (body !== undefined) stream.end(body);
  return { stream, response: responseOf(stream) };
}

function responseOf(stream: ClientHttp2Stream): Promise<Incoming> {
  const body = Object.assign(new Readable({ read: () => void stream.resume() }), { complete: false });
  // Node ends a stream that was reset, or whose connection broke, as it ends a whole one, but only after closing it.
  intercept(stream, (push) => (chunk) => {
    if (!chunk && !stream.closed && !stream.destroyed) body.complete = true;
    return push(chunk);
  });

  return new Promise((resolve, reject) => {
    let fail: (error: Error) => void = reject;
    const cutShort = (): void => fail(Object.assign(new Error('The stream was reset'), { code: 'ECONNRESET' }));
    stream.on('error', (error: Error) => fail(error));
    stream.once('end', () => (body.complete ? body.push(null) : cutShort()));
    stream.once('close', () => (body.complete && stream.readableEnded) || cutShort());
    stream.once('response', ({ ':status': statusCode, ...headers }, _flags, lines: string[] = []) => {
      fail = (error) => void body.destroy(error);
      // Whoever reads the body listens for errors a moment later.
      body.on('error', () => {});
      stream.on('data', (chunk: Buffer) => body.push(chunk) || stream.pause());
      resolve(
        Object.assign(body, { statusCode, headers: headers as IncomingHttpHeaders, headersDistinct: byName(lines) }),
      );
    });
  });
}

function byName(lines: string[]): Incoming['headersDistinct'] {
  const values = Object.create(null) as Incoming['headersDistinct'];
  for (let index = 0; index < lines.length; index += 2) (values[lines[index]!] ??= []).push(lines[index + 1]!);
  return values;
}
