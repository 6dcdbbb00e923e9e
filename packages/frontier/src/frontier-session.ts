import { type Connection, defineScript, listOf, type LuaList } from '@gleaner/redis';
import { prefixOf } from './encoding.ts';
import claimLoginLua from './lua/claim-login.lua';
import endLoginLua from './lua/end-login.lua';
import leases from './lua/leases.lua';
import reportLoginLua from './lua/report-login.lua';
import shareCookiesLua from './lua/share-cookies.lua';
import state from './lua/state.lua';
import type { Lease } from './work.ts';

type Held = Pick<Lease, 'jobId' | 'id'>;

/** How much of the session a worker has seen. The version rises with each change, and the generation with each login. */
export interface SessionMark {
  version: number;
  generation: number;
}

export interface SessionNews extends SessionMark {
  /** There has been a login, and nobody has seen its session end. */
  isLive: boolean;
  /** What the login gave, if the worker has another generation. */
  grant?: string;
  cookies: string[];
}

/** Without a `cookie`, the key is forgotten and nobody is told. */
export interface CookieChange {
  key: string;
  cookie: string | undefined;
}

export interface LoginClaim {
  /** The claims since a page was last finished, this one included. */
  tries: number;
  /** The tries in a row that the site or the network has cut short. */
  faults: number;
  needsBrowser: boolean;
}

export type LoginReport = { grant?: string; needsBrowser: boolean } | { retryInMs: number };

const shareCookies = defineScript<
  SessionMark & { changes: CookieChange[] },
  Omit<SessionNews, 'cookies'> & { cookies: LuaList<string> }
>('share-cookies', state, shareCookiesLua);
const claimLogin = defineScript<Held & { leavesToBrowser: boolean }, LoginClaim | 'forBrowser' | false>(
  'claim-login',
  state,
  leases,
  claimLoginLua,
);
const reportLogin = defineScript<Held & LoginReport, false>('report-login', state, leases, reportLoginLua);
const endLogin = defineScript<{ generation: number }, boolean>('end-login', endLoginLua);

/** A crawl's cookies and login, as its workers share them. They are secrets, and are never archived. */
export class FrontierSession {
  constructor(private readonly connection: Connection) {}

  async share(crawlId: string, { version, generation }: SessionMark, changes: CookieChange[]): Promise<SessionNews> {
    const news = await this.connection.run(shareCookies, prefixOf(crawlId), { version, generation, changes });
    return { ...news, cookies: listOf(news.cookies) };
  }

  /** False if it is not this lease's turn. With `leavesToBrowser` it takes no login that is known to need one. */
  claim(crawlId: string, { jobId, id }: Held, leavesToBrowser: boolean): Promise<LoginClaim | 'forBrowser' | false> {
    return this.connection.run(claimLogin, prefixOf(crawlId), { jobId, id, leavesToBrowser });
  }

  async report(crawlId: string, { jobId, id }: Held, report: LoginReport): Promise<void> {
    await this.connection.run(reportLogin, prefixOf(crawlId), { jobId, id, ...report });
  }

  /** Resolves to whether this call was the first to say so. */
  end(crawlId: string, generation: number): Promise<boolean> {
    return this.connection.run(endLogin, prefixOf(crawlId), { generation });
  }
}
