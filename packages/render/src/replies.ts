import { hash } from 'node:crypto';
import type { Ask, Entry, Network, Reply } from './types.ts';

const keyOf = ({ method, url, body }: Ask): string => `${method} ${url.href} ${body ? hash('sha1', body) : ''}`;

/** What one page has been sent. If the page is loaded again, the site is not asked for any of that twice. */
export class Replies {
  private received: { key: string; ask: Ask; reply: Reply }[] = [];
  private spare: typeof this.received = [];

  constructor(readonly network: Network) {}

  async fetch(ask: Ask, entry: Entry): Promise<Reply> {
    const key = keyOf(ask);
    const at = this.spare.findIndex((each) => each.key === key);
    const reply = at >= 0 ? this.spare.splice(at, 1)[0]!.reply : await this.network.fetch(ask, entry);
    this.received.push({ key, ask, reply });
    return reply;
  }

  startOver(): void {
    [this.spare, this.received] = [this.received, []];
  }

  /** What its scripts' requests for data have brought. */
  data(): { url: URL; text: string }[] {
    return this.received
      .filter(({ ask, reply }) => (ask.type === 'XHR' || ask.type === 'Fetch') && reply.status === 200)
      .map(({ ask, reply }) => ({ url: ask.url, text: reply.body.toString() }));
  }

  /** What the same request has brought already. */
  earlier(ask: Ask): Reply | undefined {
    return this.received.find(({ key }) => key === keyOf(ask))?.reply;
  }

  /** That data, and the scripts that came with it, which may hold text too. */
  text(): string {
    const scripts = this.received.filter(({ ask }) => ask.type === 'Script').map(({ reply }) => reply.body.toString());
    return [...this.data().map(({ text }) => text), ...scripts].join('\n');
  }
}
