import type { Login } from '@gleaner/schema';
import type { Identity, SavedCookie } from '../cookies/cookie.ts';
import { Jar } from '../cookies/jar.ts';
import { siteOfHost } from '../cookies/site.ts';
import { placeOf } from './addresses.ts';
import type { Agent, Wire } from './agent.ts';
import { type Browse, BrowserAgent } from './browser-agent.ts';
import { NeedsBrowser } from './failure.ts';
import { HttpAgent } from './http-agent.ts';
import { type Entered, enterPassword } from './steps.ts';
import { Trust } from './trust.ts';
import { findWitness, verify } from './verify.ts';
import type { Witness } from './witness.ts';

export type { Call, Reply, Wire } from './agent.ts';
export type { Browse, BrowserCall, Hands } from './browser-agent.ts';
export { LoginFailure, NeedsBrowser } from './failure.ts';
export { siteOfHost };
export { HttpAgent } from './http-agent.ts';
export { askWitness, type Witness } from './witness.ts';

export interface Attempt {
  login: Login;
  /** The cookies to begin with. */
  cookies: SavedCookie[];
  /** Pages by which to tell that it has worked, the best first. */
  starts: URL[];
  wire: Wire;
  /** `elsewhere` if only another worker has a browser. */
  browser: Browse | 'elsewhere' | 'none';
  /** Skips the try without a browser. */
  startsInBrowser: boolean;
}

/** What a login has given. */
export interface Grant extends Identity {
  witness?: Witness | undefined;
  /** The `placeOf` each page on the way to the form. A redirect to one is a demand to log in. */
  places: string[];
  /** The hosts that took part. */
  hosts: string[];
  /** The sites whose pages may depend on it. */
  sites: string[];
  usedBrowser: boolean;
}

/** The request was not what the site's script would have sent, so the password was never looked at. */
const MISUNDERSTOOD = new Set([404, 405, 415, 419, 501]);

/** Logs in, with one try of the password. Throws `LoginFailure`, or `NeedsBrowser` if there is none at hand. */
export async function logIn(attempt: Attempt): Promise<Grant> {
  const { login, cookies, wire, browser } = attempt;
  if (!attempt.startsInBrowser || browser === 'none') {
    try {
      return await conclude(attempt, await withoutBrowser(attempt), false);
    } catch (error) {
      if (!(error instanceof NeedsBrowser) || typeof browser === 'string') throw error;
    }
  }
  if (typeof browser === 'string') throw new NeedsBrowser('The form is sent by a script.');
  const trust = new Trust(login);
  const agent = new BrowserAgent(wire, trust, login.password);
  const outcome = await browser({ identity: { cookies, storage: [] }, fetch: (call) => agent.fetch(call) }, (hands) => {
    agent.hands = hands;
    return enter(agent, trust, attempt);
  });
  return conclude(attempt, outcome, true);
}

interface Outcome {
  entered: Entered;
  after: Identity;
}

async function enter(agent: Agent, trust: Trust, { login }: Attempt): Promise<Outcome> {
  const entered = await enterPassword(agent, login, trust);
  return { entered, after: await agent.identity() };
}

async function withoutBrowser(attempt: Attempt): Promise<Outcome> {
  const { login, cookies, wire } = attempt;
  const [trust, hasBrowser] = [new Trust(login), attempt.browser !== 'none'];
  const outcome = await enter(new HttpAgent({ wire, jar: new Jar(cookies), trust, hasBrowser }), trust, attempt);
  const { entered } = outcome;
  const { status, hops } = entered.landing;
  const hasScripts = entered.kind === 'sent' && entered.form.$('script').length > 0;
  if (hasScripts && hops.length === 1 && MISUNDERSTOOD.has(status))
    throw new NeedsBrowser(`The site answered ${status} to the form as it stands.`);
  return outcome;
}

async function conclude(attempt: Attempt, { entered, after }: Outcome, usedBrowser: boolean): Promise<Grant> {
  const { login, starts, wire } = attempt;
  const jar = new Jar(after.cookies);
  const member = new HttpAgent({ wire, jar });
  const newStranger = (): Agent => new HttpAgent({ wire, jar: new Jar() });
  const visitors = { login, starts, member, newStranger };
  const witness =
    entered.kind === 'sent'
      ? await verify({ ...visitors, entered, after })
      : (await findWitness(starts, visitors)).witness;
  const { passed, landing } = entered;
  const hosts = [...new Set([...passed, ...landing.hops].map(({ hostname }) => hostname))];
  return {
    cookies: jar.all(),
    storage: after.storage,
    witness,
    places: [...new Set([...passed.map(placeOf), witness?.barredAt ?? []].flat())],
    hosts,
    sites: [...new Set([...hosts, ...jar.all().map(({ domain }) => domain)].map(siteOfHost))],
    usedBrowser,
  };
}
