import type { Outcome } from '@gleaner/schema';
import { delayed, file, type Handler, links, redirect, sequence, status } from '../handlers.ts';
import { serve, type Site } from '../site.ts';
import { Dice } from './dice.ts';

/** What a crawl must record of a URL. */
export interface Expected {
  outcome: Outcome;
  status: number | null;
  depth: number;
  redirectsTo: string | null;
}

interface Page {
  handler: Handler;
  outcome?: Outcome;
  status?: number | null;
  hrefs?: string[];
  to?: string;
}

const LISTED = ['/listed/1', '/listed/2', '/listed/3'];
const hangUp: Handler = (request) => request.socket.destroy();

/**
 * A chain of volumes, each with redirects, failures and a slow shortcut. A volume is written when it is first asked
 * for, and leads to another until `finish`, so a crawl is still under way however long the faults take.
 */
export class GrowingSite {
  private readonly pages = new Map<string, Page>();
  private readonly dice: Dice;
  private finishing = false;
  private site!: Site;

  private constructor(seed: string) {
    this.dice = new Dice(seed);
  }

  static async start(seed: string, address: string): Promise<GrowingSite> {
    const growing = new GrowingSite(seed);
    const site = (growing.site = await serve((request, response) => growing.find(request.url!)(request, response), {
      address,
    }));
    const urlset = LISTED.map((path) => `<url><loc>${site.url}${path}</loc></url>`).join('');
    site.routes['/robots.txt'] = file(
      `User-agent: *\nDisallow: /*private\nSitemap: ${site.url}/all.xml\n`,
      'text/plain',
    );
    site.routes['/all.xml'] = file(`<urlset>${urlset}</urlset>`, 'application/xml');
    for (const path of LISTED) growing.addPage(path);
    return growing;
  }

  get origin(): string {
    return this.site.url;
  }

  get start(): string {
    return `${this.origin}/0/`;
  }

  finish(): void {
    this.finishing = true;
  }

  /** By URL. A volume that was linked and never asked for is expected all the same. */
  expected(): Map<string, Expected> {
    this.finish();
    const found = new Map<string, Expected>();
    const reach = (path: string, depth: number): void => {
      if (depth >= (found.get(this.origin + path)?.depth ?? Infinity)) return;
      this.find(path);
      const { outcome = 'ok', status = 200, hrefs = [], to } = this.pages.get(path)!;
      found.set(this.origin + path, { outcome, status, depth, redirectsTo: to ? this.origin + to : null });
      if (to) reach(to, depth);
      for (const href of hrefs) reach(href, depth + 1);
    };
    reach('/0/', 0);
    for (const path of LISTED) reach(path, 1);
    return found;
  }

  private find(path: string): Handler {
    if (!this.pages.has(path) && /^\/\d+\/$/.test(path)) this.addVolume(Number(path.slice(1, -1)));
    return this.pages.get(path)?.handler ?? status(404);
  }

  private addPage(path: string, hrefs: string[] = [], delayMs = this.dice.between(20, 300), first?: Handler): void {
    const handler = delayed(links(...hrefs), delayMs);
    this.pages.set(path, { hrefs, handler: first ? sequence(first, handler) : handler });
  }

  private addVolume(number: number): void {
    const at = (name: string): string => `/${number}/${name}`;
    const contents = ['a', 'slow', 'flaky', 'moved', 'alias', 'gone', 'broken', 'private', 'x', 'y'].map(at);
    this.addPage(at(''), [...(this.finishing ? [] : [`/${number + 1}/`]), ...this.dice.shuffle(contents)]);

    // The long way to `c` and `d` is often read before the short one, and their depth must then fall.
    this.addPage(at('a'), [at('b')], 20);
    this.addPage(at('b'), [at('c')], 20);
    this.addPage(at('c'), [at('d'), '/0/'], 20);
    this.addPage(at('slow'), [at('c')], this.dice.between(500, 3000));
    for (const name of ['d', 'x', 'y', 'new']) this.addPage(at(name), [at('')]);

    const mishap = this.dice.pick([hangUp, hangUp, status(500), status(502), status(429, { 'retry-after': '1' })]);
    this.addPage(at('flaky'), [], 50, mishap);
    for (const [from, to] of [
      [at('moved'), at('new')],
      [at('alias'), at('x')],
    ] as const) {
      this.pages.set(from, { handler: redirect(to, 301), outcome: 'redirect', status: 301, to });
    }
    this.pages.set(at('gone'), { handler: status(404), outcome: 'http_error', status: 404 });
    this.pages.set(at('broken'), { handler: status(500), outcome: 'http_error', status: 500 });
    this.pages.set(at('private'), { handler: links(), outcome: 'robots_denied', status: null });
  }
}
