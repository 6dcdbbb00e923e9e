import { hash } from 'node:crypto';
import type { Frontier } from '@gleaner/frontier';
import { routePathOf } from '@gleaner/urls';
import { RecentMap } from '../recent-map.ts';
import { ScriptCheck } from './scripts.ts';

/** So many samples to which a browser added nothing end the sampling of their kind. */
const SAMPLES = 3;
const PATTERNS_REMEMBERED = 5000;

/** Whether to render the doubtful pages of one kind. */
export type Lesson = 'sample' | 'all' | 'none';

interface Tally {
  plain: number;
  forBrowser: number;
  /** The sign of the last page that went to a browser on a doubt. */
  sign?: string | undefined;
}

/** Pages that a site builds alike share their first folder, their depth and the names of their parameters. */
export function patternOf(url: URL): string {
  const parts = `${url.pathname}/${routePathOf(url).split('?', 1)[0]}`.split('/').filter(Boolean);
  const shape = parts.map((part, at) => (at === 0 && parts.length > 1 && !/\d/.test(part) ? part : '*'));
  return `${url.origin}/${shape.join('/')}?${[...new Set(url.searchParams.keys())].sort().join('&')}`;
}

/** What a crawl has learnt of when a browser helps. A kind of page is a URL pattern and a sign of doubt. */
export class Lessons {
  readonly scripts = new ScriptCheck();
  /** This worker's own, since they only save it work. */
  private readonly tallies = new RecentMap<Tally>(PATTERNS_REMEMBERED);

  constructor(private readonly crawl: { id: string; frontier: Frontier }) {}

  async about(url: URL, sign: string): Promise<Lesson> {
    const { gained, same } = await this.crawl.frontier.work.samplesOf(this.crawl.id, kindOf(url, sign));
    return gained > 0 ? 'all' : same >= SAMPLES ? 'none' : 'sample';
  }

  learn(url: URL, sign: string, result: 'gained' | 'same'): Promise<void> {
    return this.crawl.frontier.work.addSample(this.crawl.id, kindOf(url, sign), result);
  }

  notePlain(url: URL): void {
    this.tallyOf(url).plain++;
  }

  noteForBrowser(url: URL, sign: string | undefined): void {
    Object.assign(this.tallyOf(url), { sign }).forBrowser++;
  }

  /** Whether most pages like this one have gone to a browser, so that it may as well be fetched there. */
  async expectsBrowser(url: URL): Promise<boolean> {
    const { plain, forBrowser, sign } = this.tallyOf(url);
    if (forBrowser < SAMPLES * (plain + 1)) return false;
    return sign === undefined || (await this.about(url, sign)) !== 'none';
  }

  private tallyOf(url: URL): Tally {
    const pattern = patternOf(url);
    const tally = this.tallies.get(pattern) ?? { plain: 0, forBrowser: 0 };
    this.tallies.set(pattern, tally);
    return tally;
  }
}

const kindOf = (url: URL, sign: string): string =>
  hash('sha1', `${patternOf(url)} ${sign.replace(/\d+/g, '')}`, 'base64url').slice(0, 16);
