import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** Well below the idle timeouts of common proxies. */
const HEARTBEAT_MS = 15_000;

/** A reply of server-sent events. It holds no more than one event beyond what its reader has taken. */
export class EventStream {
  private readonly response: ServerResponse;
  private readonly heartbeat: NodeJS.Timeout;

  constructor(
    reply: FastifyReply,
    private readonly signal: AbortSignal,
  ) {
    this.response = reply.hijack().raw;
    this.response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8', 'x-accel-buffering': 'no' });
    this.response.write('retry: 1000\n\n');
    this.heartbeat = setInterval(() => this.response.writableNeedDrain || this.response.write(':\n\n'), HEARTBEAT_MS);
  }

  /** Rejects once the signal has aborted. */
  async send(event: string, data: object, id?: string): Promise<void> {
    this.signal.throwIfAborted();
    // JSON holds no line break, so crawled text cannot forge an event.
    const text = `${id === undefined ? '' : `id: ${id}\n`}event: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
    if (!this.response.write(text)) await once(this.response, 'drain', { signal: this.signal });
  }

  close(): void {
    clearInterval(this.heartbeat);
    // A reader that has stalled must not hold up a server that stops.
    if (this.response.writableNeedDrain) this.response.destroy();
    else this.response.end();
  }
}
