import type { ClientRequest, IncomingMessage } from 'node:http';
import { codeOf } from '@gleaner/schema';
import type { Got, Method } from 'got';
import { FetchError, networkError } from './errors.ts';
import type { Pool } from './pool.ts';
import type { Message, Route } from './route.ts';

export interface FetchRequest {
  url: URL;
  headers?: Record<string, string | string[] | undefined> | undefined;
  /** GET if left out. */
  method?: string | undefined;
  body?: string | Buffer | undefined;
  /** One deadline for the lookup, the connection and the whole body. */
  timeoutMs: number;
  signal?: AbortSignal | undefined;
}

export interface Transport {
  client: Got;
  route: Route;
  pool: Pool;
  open: Set<Exchange>;
}

/** One request from start to end. It alone owns the deadline and the socket, and it ends exactly once. */
export class Exchange {
  readonly response: Promise<IncomingMessage>;
  readonly method: string;
  /** Set once the exchange has failed. */
  failure: { reason: unknown } | undefined;
  /** Called on failure, so that whoever waits for the body stops waiting. */
  onFailure: (() => void) | undefined;

  private resolve!: (message: IncomingMessage) => void;
  private reject!: (reason: unknown) => void;
  private outgoing: ClientRequest | undefined;
  private incoming: IncomingMessage | undefined;
  private connected = false;
  private resent = false;
  private readonly timer: NodeJS.Timeout;
  private readonly onAbort = (): void => this.fail(this.request.signal?.reason);

  constructor(
    private readonly transport: Transport,
    private readonly request: FetchRequest,
  ) {
    this.method = request.method?.toUpperCase() ?? 'GET';
    this.response = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    transport.open.add(this);
    this.timer = setTimeout(() => this.timeOut(), request.timeoutMs);
    request.signal?.addEventListener('abort', this.onAbort);
    const checked = transport.route.check(request.url);
    if (checked) checked.then(() => this.send()).catch((error: unknown) => this.failOnNetwork(error));
    else this.send();
  }

  /** Ends the exchange. The socket is kept only if the whole response has been read. Returns false if it had ended. */
  finish(): boolean {
    if (!this.transport.open.delete(this)) return false;
    clearTimeout(this.timer);
    this.request.signal?.removeEventListener('abort', this.onAbort);
    if (this.outgoing && !this.incoming?.readableEnded) {
      this.transport.route.abandon?.(this.outgoing);
      this.outgoing.destroy();
    }
    return true;
  }

  fail(reason: unknown): void {
    if (!this.finish()) return;
    this.failure = { reason };
    this.reject(reason);
    this.onFailure?.();
  }

  cancel(): void {
    const state = { transient: true, connected: this.connected };
    this.fail(new FetchError('network_error', 'The request was given up before its end.', state));
  }

  private send(): void {
    if (!this.transport.open.has(this)) return;
    const { url, headers = {}, body = '' } = this.request;
    this.transport.client
      .stream(url, {
        method: this.method as Method,
        headers,
        // Without a body, got would wait for one to be written.
        ...(this.method === 'GET' || this.method === 'HEAD' ? null : { body }),
        request: (_url, message) => this.open(message as Message),
      })
      // Errors of a request that was opened are taken from the request itself, where they come in order.
      .on('error', (error: Error) => this.outgoing ?? this.failOnNetwork(error.cause ?? error));
  }

  private open(message: Message): ClientRequest {
    if (this.failure) throw this.failure.reason;
    const outgoing = this.transport.route.open(this.request.url, message);
    this.outgoing = outgoing;
    return outgoing
      .on('socket', (socket) => {
        if (socket.connecting) socket.once('connect', () => (this.connected = true));
        else this.connected = !socket.destroyed;
      })
      .on('response', (incoming) => this.receive(incoming))
      .on('upgrade', (_incoming, socket) => {
        socket.destroy();
        this.failOnNetwork({ code: 'HPE_PAUSED_UPGRADE' });
      })
      .on('error', (error) => {
        // Bytes past the end of a whole response spoil only the socket.
        if (outgoing !== this.outgoing || this.incoming?.complete) return;
        if (!this.resendIfStale(outgoing, error)) this.failOnNetwork(error);
      });
  }

  /**
   * A server may close an idle socket just as it is reused, or still be sending the excess of its last response. A
   * safe request may then go again (RFC 9112 section 9.3.1).
   */
  private resendIfStale({ reusedSocket, socket }: ClientRequest, error: Error): boolean {
    const stale = reusedSocket && !this.incoming && /^(?:ECONNRESET|EPIPE|HPE_INVALID_CONSTANT)$/.test(codeOf(error));
    if (!stale || !socket || this.resent || !/^(?:GET|HEAD)$/.test(this.method)) return false;
    this.resent = true;
    this.connected = false;
    this.transport.pool.dropIdleLike(socket);
    this.send();
    return true;
  }

  private receive(incoming: IncomingMessage): void {
    this.incoming = incoming;
    incoming.on('error', (error) => this.failOnNetwork(error));
    const failure = this.transport.route.failureOf?.(this.request.url, incoming.statusCode ?? 0);
    if (failure) this.fail(failure);
    else this.resolve(incoming);
  }

  private failOnNetwork(error: unknown): void {
    this.fail(networkError(error, this.transport.route.peer(this.request.url), this.connected));
  }

  private timeOut(): void {
    const { url, timeoutMs } = this.request;
    const what = this.incoming
      ? `The body from ${url.host} was not complete`
      : this.connected
        ? `No response came from ${url.host}`
        : `No connection to ${url.host} was made`;
    const state = { transient: true, connected: this.connected };
    this.fail(new FetchError('timeout', `${what} within ${timeoutMs} ms.`, state));
  }
}
