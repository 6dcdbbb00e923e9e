import type { Embedded, Source } from '@gleaner/extraction';
import { isDocument, sniff } from '@gleaner/extraction/sniff';
import { describeStatus } from '@gleaner/fetcher';
import type { Ask, Network } from '@gleaner/render';
import { isTransientStatus, type Refusal } from '@gleaner/retry';
import { refusalOf } from '../failure.ts';

const MAX_EMBEDS = 20;
const MAX_REDIRECTS = 5;

/** Fetches what one page embeds from its own origin, under robots.txt and the host's limits, with no browser. */
export class Embeds {
  readonly fetched: NonNullable<Source['embedded']> = {};
  /** The first failure that may pass. */
  trouble: Refusal | undefined;
  /** A sentence, if the page embeds more than is fetched. */
  cutShort: string | undefined;

  constructor(
    private readonly connect: () => Promise<Network>,
    private readonly takesDocuments: boolean,
  ) {}

  /** Resolves to whether there is anything new to put in place. */
  async fetchAll(urls: string[]): Promise<boolean> {
    const wanted = urls.slice(0, MAX_EMBEDS - Object.keys(this.fetched).length);
    if (wanted.length < urls.length)
      this.cutShort = `It has more than ${MAX_EMBEDS} frames, and the rest were not read.`;
    if (wanted.length === 0) return false;
    const network = await this.connect();
    const files = await Promise.all(wanted.map((url) => this.fetch(network, new URL(url))));
    for (const [at, url] of wanted.entries()) this.fetched[url] = files[at]!;
    return files.some((file) => file !== 'unavailable');
  }

  private async fetch(network: Network, first: URL): Promise<Embedded | 'unavailable'> {
    let url: URL | null = first;
    try {
      for (let hops = 0; hops <= MAX_REDIRECTS && url?.origin === first.origin; hops++) {
        const ask: Ask = { url, method: 'GET', headers: {}, body: undefined, type: 'Document' };
        if (network.acts(ask)) break;
        const { status, headers, body } = await network.fetch(ask, { url, isPoll: false, isHeld: false });
        const contentType = headers['content-type'] ?? null;
        if (status === 200 && (this.takesDocuments || !isDocument(sniff(body, contentType))))
          return { url: url.href, contentType, bytes: body };
        const reason = `It got ${describeStatus(status)}.`;
        this.note(first, { outcome: 'http_error', reason, transient: isTransientStatus(status) });
        url = status >= 300 && status < 400 && headers.location ? URL.parse(headers.location, url.href) : null;
      }
    } catch (error) {
      this.note(first, refusalOf(error));
    }
    return 'unavailable';
  }

  private note({ pathname }: URL, { outcome, reason, transient }: Refusal): void {
    if (transient)
      this.trouble ??= { outcome, transient, reason: `Its frame ${pathname.slice(0, 200)} failed. ${reason}` };
  }
}
