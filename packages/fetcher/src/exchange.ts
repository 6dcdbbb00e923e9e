import { ClientRequest } from 'node:http';
import type { ClientHttp2Session, ClientHttp2Stream } from 'node:http2';
import type { TLSSocket } from 'node:tls';
import type { Got, Method, RequestFunction } from 'got';
import { FetchError, networkError } from './errors.ts';
import { tidyNextResponse } from './tidying/response-filter.ts';
import { type Http2Sessions, requestOver } from './http2.ts';
import type { Pool } from './pool.ts';
import { type Attempt, type Remedy, remedyForError, remedyForStatus } from './remedies.ts';
import type { Message, Route } from './route.ts';
import type { Incoming } from './source.ts';
import type { Chains } from './tls/chains.ts';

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
  routeFor: (url: URL) => Route;
  pool: Pool;
  http2: Http2Sessions;
  chains: Chains;
  open: Set<Exchange>;
}

/** One request from start to end. It alone owns the deadline and the socket, and it ends exactly once. */
export class Exchange {
  readonly response: Promise<Incoming>;
  readonly method: string;
  /** Set once the exchange has failed. */
  failure: { reason: unknown } | undefined;
  /** Called on failure, so that whoever waits for the body stops waiting. */
  onFailure: (() => void) | undefined;

  private resolve!: (message: Incoming) => void;
  private reject!: (reason: unknown) => void;
  private outgoing: ClientRequest | ClientHttp2Stream | undefined;
  private incoming: Incoming | undefined;
  private connected = false;
  private readonly tried = new Set<Remedy>();
  private readonly route: Route;
  private readonly isSecure: boolean;
  private readonly timer: NodeJS.Timeout;
  private readonly onAbort = (): void => this.fail(this.request.signal?.reason);

  constructor(
    private readonly transport: Transport,
    private readonly request: FetchRequest,
  ) {
    this.method = request.method?.toUpperCase() ?? 'GET';
    this.route = transport.routeFor(request.url);
    this.isSecure = request.url.protocol === 'https:';
    this.response = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    transport.open.add(this);
    this.timer = setTimeout(() => this.timeOut(), request.timeoutMs);
    request.signal?.addEventListener('abort', this.onAbort);
    const checked = this.route.check(request.url);
    if (checked) checked.then(() => this.send()).catch((error: unknown) => this.failOnNetwork(error));
    else this.send();
  }

  /** Ends the exchange. The socket is kept only if the whole response has been read. Returns false if it had ended. */
  finish(): boolean {
    if (!this.transport.open.delete(this)) return false;
    clearTimeout(this.timer);
    this.request.signal?.removeEventListener('abort', this.onAbort);
    if (this.outgoing && !this.incoming?.readableEnded) {
      if (this.outgoing instanceof ClientRequest) this.route.abandon?.(this.outgoing);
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
    const { url, headers = {} } = this.request;
    // Without a body, got would wait for one to be written.
    const body = this.method === 'GET' || this.method === 'HEAD' ? undefined : (this.request.body ?? '');
    let opened = false;
    const request = (_url: URL, message: unknown): ClientRequest | Promise<Incoming> => {
      if (this.failure) throw this.failure.reason;
      const session = this.transport.http2.sessionFor(url);
      const sent = session ? this.openStream(session, message as Message, body) : this.open(message as Message);
      opened = true;
      return sent;
    };
    this.transport.client
      .stream(url, { method: this.method as Method, headers, body, request: request as RequestFunction })
      // Errors of a request that was opened are taken from the request itself, where they come in order.
      .on('error', (error: Error) => opened || this.failOnNetwork(error.cause ?? error));
  }

  private open(message: Message): ClientRequest {
    const outgoing = this.route.open(this.request.url, message);
    this.outgoing = outgoing;
    return outgoing
      .on('socket', (socket) => {
        tidyNextResponse(socket);
        if (socket.connecting) socket.once('connect', () => (this.connected = true));
        else this.connected = !socket.destroyed;
      })
      .on('response', (incoming) => {
        const remedy = remedyForStatus(incoming.statusCode ?? 0, this.isSecure);
        if (remedy === 'none') this.receive(incoming);
        else this.tryHttp2Instead(incoming);
      })
      .on('upgrade', (_incoming, socket) => {
        socket.destroy();
        this.failOnNetwork({ code: 'HPE_PAUSED_UPGRADE' });
      })
      .on('error', (error) => {
        // Bytes past the end of a whole response spoil only the socket.
        if (outgoing !== this.outgoing || this.incoming?.complete) return;
        const { reusedSocket: reused, socket } = outgoing;
        const remedy = this.remedyFor(error, {
          reused,
          unagreed: (socket as TLSSocket | null)?.alpnProtocol === false,
        });
        if (remedy === 'resend' && socket) this.transport.pool.dropIdleLike(socket);
        this.recover(remedy, error);
      });
  }

  private openStream(session: ClientHttp2Session, message: Message, body: FetchRequest['body']): Promise<Incoming> {
    const { stream, response } = requestOver(session, this.request.url, message, body);
    this.outgoing = stream;
    this.connected = true;
    response.then(
      (incoming) => this.receive(incoming),
      (error: unknown) => {
        const remedy = this.remedyFor(error, { reused: true, unagreed: false });
        // The session may be gone, and the next one is found as the first was.
        if (remedy === 'resend') this.tried.delete('http2');
        this.recover(remedy, error);
      },
    );
    return response;
  }

  private remedyFor(error: unknown, socket: Pick<Attempt, 'reused' | 'unagreed'>): Remedy {
    if (this.incoming || !this.transport.open.has(this)) return 'none';
    const remedy = remedyForError(error, { method: this.method, isSecure: this.isSecure, ...socket });
    return this.tried.has(remedy) ? 'none' : remedy;
  }

  /** Sends the request again if the remedy works, and otherwise fails with `error`. */
  private recover(remedy: Remedy, error: unknown): void {
    if (remedy === 'none') return this.failOnNetwork(error);
    this.tried.add(remedy);
    this.outgoing = undefined;
    this.apply(remedy).then(
      (worked) => (worked ? this.send() : this.failOnNetwork(error)),
      // A server that speaks only HTTP/2 shows its certificate only now.
      (next: unknown) => this.recover(this.remedyFor(next, { reused: false, unagreed: false }), next),
    );
  }

  private async apply(remedy: Exclude<Remedy, 'none'>): Promise<boolean> {
    const { url } = this.request;
    if (remedy === 'http2') return this.transport.http2.connect(url, this.route);
    if (remedy === 'completeChain') {
      this.tried.delete('http2');
      return this.transport.chains.complete(url);
    }
    this.connected = false;
    return true;
  }

  /** The server has refused HTTP/1.1 with a status. That answer stands if it speaks no HTTP/2 either. */
  private tryHttp2Instead(refusal: Incoming): void {
    if (this.tried.has('http2')) return this.receive(refusal);
    this.tried.add('http2');
    const { outgoing } = this;
    this.incoming = refusal;
    refusal.on('error', (error) => refusal === this.incoming && this.failOnNetwork(error));
    void this.apply('http2')
      .catch(() => false)
      .then((speaksHttp2) => {
        if (!speaksHttp2) return this.receive(refusal);
        [this.outgoing, this.incoming] = [undefined, undefined];
        outgoing?.destroy();
        this.send();
      });
  }

  private receive(incoming: Incoming): void {
    this.incoming = incoming;
    incoming.on('error', (error) => this.failOnNetwork(error));
    const failure = this.route.failureOf?.(this.request.url, incoming.statusCode ?? 0);
    if (failure) this.fail(failure);
    else this.resolve(incoming);
  }

  private failOnNetwork(error: unknown): void {
    this.fail(networkError(error, this.route.peer(this.request.url), this.connected));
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
