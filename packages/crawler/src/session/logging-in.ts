import { KIND, type LoginClaim, renderLaneOf, type Requeue, type Secrets } from '@gleaner/frontier';
import { decideRetry } from '@gleaner/retry';
import { type Attempt, type Browse, type Grant, logIn, LoginFailure, NeedsBrowser } from '@gleaner/session/login';
import type { CrawlContext } from '../crawl-context.ts';
import { isForBrowser, type Page } from '../page.ts';
import type { Sender } from '../sender.ts';
import { wireOf } from './wire.ts';

const WAIT: Requeue = { holdMs: 100 };
/** With no page finished in between. */
const MAX_LOGINS = 8;

type Login = NonNullable<Secrets['login']>;

/** The browser is installed, but does not start. */
class NoBrowser extends Error {}

/** Logs in for the fleet, unless another lease is doing so. Either way the page goes back to its lane. */
export async function takeTurnToLogIn(
  login: Login,
  pages: string[],
  { lease }: Page,
  sender: Sender,
  crawl: CrawlContext,
): Promise<{ requeue: Requeue }> {
  const { session, control } = crawl.frontier;
  const { cookies } = sender.visit!;
  const isElsewhere = typeof crawl.renderer === 'string' && crawl.canRender() && !isForBrowser(lease);
  const toBrowser = lease.kind === KIND.sitemap ? WAIT : { lane: renderLaneOf(lease.lane) };
  const claim = await session.claim(crawl.id, lease, isElsewhere);
  if (!claim) return { requeue: WAIT };
  if (claim === 'forBrowser') return { requeue: toBrowser };

  await sender.permit.release();
  try {
    if (claim.tries > MAX_LOGINS)
      throw new LoginFailure(`The session ended ${MAX_LOGINS} times in a row before a page was read.`, 'impossible');
    const attempt: Attempt = {
      login,
      cookies: await cookies.fileCookies(),
      starts: [...login.starts, ...pages].map((url) => new URL(url)),
      wire: wireOf(sender, crawl),
      browser: crawl.options.render === 'never' ? 'none' : isElsewhere ? 'elsewhere' : browserOf(crawl, sender),
      startsInBrowser: claim.needsBrowser,
    };
    const grant = await logInSomehow(attempt, crawl);
    await session.report(crawl.id, lease, { grant: JSON.stringify(grant), needsBrowser: grant.usedBrowser });
    crawl.engine.log.info({ crawl: crawl.id, browser: grant.usedBrowser }, 'logged in');
  } catch (error) {
    if (error instanceof NeedsBrowser) {
      await session.report(crawl.id, lease, { needsBrowser: true });
      return { requeue: toBrowser };
    }
    if (!(error instanceof LoginFailure)) throw error;
    const retryInMs = delayAfter(error, claim, crawl);
    if (retryInMs === undefined) await control.fail(crawl.id, `The login failed. ${error.message}`);
    else await session.report(crawl.id, lease, { retryInMs });
  }
  return { requeue: {} };
}

/** Throws `NeedsBrowser` only if another worker has one. */
async function logInSomehow(attempt: Attempt, { renderer, options }: CrawlContext): Promise<Grant> {
  try {
    return await logIn(attempt);
  } catch (error) {
    const withAdvice = (advice: string) => (cause: unknown) => {
      if (!(cause instanceof NeedsBrowser)) throw cause;
      throw new LoginFailure(`${cause.message} It needs a browser. ${advice}`, 'impossible');
    };
    if (error instanceof NoBrowser) return logIn({ ...attempt, browser: 'none' }).catch(withAdvice(error.message));
    if (attempt.browser === 'elsewhere') throw error;
    return withAdvice(options.render === 'never' ? 'Set render to auto.' : (renderer as string))(error);
  }
}

function browserOf({ renderer, settings, options }: CrawlContext, { signal }: Sender): Browse | 'none' {
  if (typeof renderer === 'string') return 'none';
  return async (start, work) => {
    const { browse } = await import('@gleaner/render/login/browse');
    const job = { ...start, userAgent: settings.userAgent, timeoutMs: options.timeoutMs, signal };
    const result = await browse(renderer, job, work);
    if ('noBrowser' in result) throw new NoBrowser(result.noBrowser);
    return result.value;
  };
}

function delayAfter({ kind }: LoginFailure, { faults }: LoginClaim, { options }: CrawlContext): number | undefined {
  const failure = { transient: kind === 'passing' };
  const decision = decideRetry(options.retry, failure, { attempts: faults + 1, excused: 0 }, Math.random);
  return decision.retry ? Math.ceil(decision.delayMs) : undefined;
}
