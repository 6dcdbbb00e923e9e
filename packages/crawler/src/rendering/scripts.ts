import { DEEDS, type Suspects } from '@gleaner/extraction/scripts';
import { FetchError } from '@gleaner/fetcher';
import type { Ask, Network } from '@gleaner/render';
import { isTransientStatus } from '@gleaner/retry';
import { RecentMap } from '../recent-map.ts';

const SCRIPTS_REMEMBERED = 1000;

/** Reads a crawl's scripts without running them, so that a static site's pages start no browser. */
export class ScriptCheck {
  private readonly verdicts = new RecentMap<boolean>(SCRIPTS_REMEMBERED);

  /** A script that cannot be had for the moment may do anything. */
  async bearsOut({ urls, deed }: Suspects, connect: () => Promise<Network>): Promise<boolean> {
    for (const url of urls) {
      const key = `${deed} ${url}`;
      const verdict = this.verdicts.get(key) ?? (await read(new URL(url), deed, await connect()));
      if (verdict === 'unknown') return true;
      this.verdicts.set(key, verdict);
      if (verdict) return true;
    }
    return false;
  }
}

async function read(url: URL, deed: Suspects['deed'], network: Network): Promise<boolean | 'unknown'> {
  const ask: Ask = { url, method: 'GET', headers: {}, body: undefined, type: 'Script' };
  if (network.acts(ask)) return false;
  try {
    const { status, body } = await network.fetch(ask, { url, isPoll: false, isHeld: false });
    if (status >= 400) return isTransientStatus(status) ? 'unknown' : false;
    return status !== 200 || DEEDS[deed](body.toString());
  } catch (error) {
    if (error instanceof FetchError) return 'unknown';
    throw error;
  }
}
