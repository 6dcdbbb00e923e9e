import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

const GRACE_MS = 10_000;

/** Knows the replies that are under way, so that the server can stop once they are whole. */
export class Shutdown {
  private readonly open = new Map<ServerResponse, AbortController>();
  private stopped: Promise<void> | undefined;
  private onIdle = (): void => {};

  constructor(private readonly app: FastifyInstance) {
    const responsesOf = new WeakMap<Socket, Set<ServerResponse>>();
    app.server.prependListener('connection', (socket) => {
      const responses = new Set<ServerResponse>();
      responsesOf.set(socket, responses);
      // A pipelined response that never got its turn has no `close` of its own.
      socket.once('close', () => responses.forEach((response) => this.release(response)));
    });
    app.server.prependListener('request', ({ socket }, response) => {
      const responses = responsesOf.get(socket)!.add(response);
      this.open.set(response, new AbortController());
      response.once('close', () => {
        responses.delete(response);
        this.release(response);
      });
    });
  }

  get begun(): boolean {
    return this.stopped !== undefined;
  }

  /** Aborts when the caller hangs up or the server begins to stop. */
  signalFor(response: ServerResponse): AbortSignal {
    return this.open.get(response)?.signal ?? AbortSignal.abort();
  }

  /** Ends streams and waits at once. Other replies get a grace period. */
  stop(): Promise<void> {
    return (this.stopped ??= this.drain());
  }

  private release(response: ServerResponse): void {
    if (!response.writableFinished) this.open.get(response)?.abort();
    this.open.delete(response);
    if (this.open.size === 0) this.onIdle();
  }

  private async drain(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    const idle = new Promise<void>((resolve) => {
      this.onIdle = resolve;
      timer = setTimeout(resolve, this.open.size > 0 ? GRACE_MS : 0);
    });
    for (const controller of this.open.values()) controller.abort();
    await idle;
    clearTimeout(timer);
    await this.app.close();
  }
}
