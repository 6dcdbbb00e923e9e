import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js';

/** Clients end a server that is still there about 2 s after they have closed its stdin. */
const GRACE_MS = 1500;

/** The SDK's transport does not notice the end of stdin. This one closes then, once open calls have had a moment. */
export class ClosingTransport extends StdioServerTransport implements Transport {
  private readonly open = new Set<unknown>();
  private inputEnded = false;

  override async start(): Promise<void> {
    const receive = this.onmessage;
    this.onmessage = (message) => {
      if ('method' in message && 'id' in message) this.open.add(message.id);
      receive?.(message);
    };
    process.stdin.once('end', () => {
      this.inputEnded = true;
      setTimeout(() => void this.close(), this.open.size > 0 ? GRACE_MS : 0);
    });
    process.stdout.once('error', () => void this.close());
    await super.start();
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    await super.send(message);
    if (!('method' in message)) this.open.delete(message.id);
    if (this.inputEnded && this.open.size === 0) await this.close();
  }
}
