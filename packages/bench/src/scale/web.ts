import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createListener, type Server } from 'node:net';
import { freePort, prose, track } from '@gleaner/testing';

const LINKS_A_PAGE = 20;
const PARAGRAPHS = Array.from({ length: 257 }, (_, index) => `<p>${prose(`${index}`)}</p>`);

/**
 * Pages that are computed from their number, spread evenly over loopback hosts. Each host is a tree, and every page
 * also links up, sideways and to another host, as navigation does. URLs are 78 to 82 bytes long.
 */
export class GeneratedWeb {
  /** How often each page was asked for. */
  readonly hits: Uint8Array;
  private port = 0;

  constructor(
    readonly pages: number,
    readonly hosts: number,
  ) {
    this.hits = new Uint8Array(pages);
  }

  urlOf(page: number): string {
    return `http://${this.addressOf(page % this.hosts)}:${this.port}${pathOf(page)}`;
  }

  /** NaN for any other URL. */
  pageOf(url: string): number {
    return Number(/-(\d{8})\.html$/.exec(url)?.[1]);
  }

  async listen(): Promise<void> {
    this.port = await freePort();
    const http = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
      const page = this.pageOf(request.url!);
      if (!(page < this.pages)) return void response.writeHead(404).end();
      this.hits[page]!++;
      response.setHeader('content-type', 'text/html; charset=utf-8').end(this.render(page));
    });
    const listeners: Server[] = [];
    track(this, async () => listeners.forEach((listener) => listener.close()));
    for (let host = 0; host < this.hosts; host++) {
      listeners.push(createListener({ noDelay: true }, (socket) => http.emit('connection', socket.unref())));
      await once(listeners[host]!.listen(this.port, this.addressOf(host)), 'listening');
    }
  }

  private addressOf(host: number): string {
    return `127.7.${Math.floor(host / 250)}.${(host % 250) + 1}`;
  }

  private render(page: number): string {
    const [host, place] = [page % this.hosts, Math.floor(page / this.hosts)];
    const list = (places: number[]): string =>
      places
        .map((each) => each * this.hosts + host)
        .filter((other) => other >= 0 && other < this.pages)
        .map((other) => `<li><a href="${pathOf(other)}">Article ${other}</a></li>`)
        .join('');
    const children = Array.from({ length: LINKS_A_PAGE }, (_, index) => place * LINKS_A_PAGE + index + 1);
    const navigation = list([0, 1, 2, 3, Math.floor((place - 1) / LINKS_A_PAGE), place - 1]);
    const text = [1, 7, 31].map((step) => PARAGRAPHS[(page * step) % PARAGRAPHS.length]).join('');
    return (
      `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Article ${page}</title></head><body>` +
      `<nav><ul>${navigation}</ul></nav><main><h1>Article ${page}</h1>${text}<ul>${list(children)}</ul></main>` +
      `<footer><a href="${this.urlOf((page + 1) % this.pages)}">A partner site</a></footer></body></html>`
    );
  }
}

const pathOf = (page: number): string =>
  `/library/articles/notes-from-the-old-river-${String(page).padStart(8, '0')}.html`;
