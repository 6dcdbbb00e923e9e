import { hash } from 'node:crypto';
import type { Ask, Entry, Network, Reply } from './types.ts';

/** What one page has been sent. If the page is loaded again, the site is not asked for any of that twice. */
export class Replies {
  private received: { key: string; ask: Ask; reply: Reply }[] = [];
  private spare: typeof this.received = [];

  constructor(readonly network: Network) {}

  async fetch(ask: Ask, entry: Entry): Promise<Reply> {
    const key = `${ask.method} ${ask.url.href} ${ask.body ? hash('sha1', ask.body) : ''}`;
    const at = this.spare.findIndex((each) => each.key === key);
    const reply = at >= 0 ? this.spare.splice(at, 1)[0]!.reply : await this.network.fetch(ask, entry);
    this.received.push({ key, ask, reply });
    return reply;
  }

  startOver(): void {
    [this.spare, this.received] = [this.received, []];
  }

  /** The bodies of its scripts' requests for data. */
  data(): string[] {
    return this.received
      .filter(({ ask, reply }) => (ask.type === 'XHR' || ask.type === 'Fetch') && reply.status === 200)
      .map(({ reply }) => reply.body.toString());
  }

  /** Those, and the scripts that came with them, which may hold text too. */
  text(): string {
    const scripts = this.received.filter(({ ask }) => ask.type === 'Script').map(({ reply }) => reply.body.toString());
    return [...this.data(), ...scripts].join('\n');
  }
}
