import { setMaxListeners } from 'node:events';
import { Refused } from '@gleaner/retry';
import { type AppRoutes, isComparable, type LoadedApp, phrasesOf, shellOf } from './app-routes.ts';
import { refused } from './failures.ts';
import { Replies } from './replies.ts';
import { MAX_DOCUMENT_BYTES, type Showed, Showing } from './showing.ts';
import type { Tab, TabOwner } from './tab.ts';
import type { Tabs } from './tabs.ts';
import type { Rendered, RenderJob } from './types.ts';

/** What the pages of one crawl and origin have in common. */
export interface Site {
  owner: TabOwner;
  routes: AppRoutes;
  menus: Set<string>;
}

type Routed =
  | { kind: 'trusted'; showed: Showed }
  /** Only a new load can tell whether the router has shown the page as it is. */
  | { kind: 'doubted'; lines: string; leftovers: string[] }
  | { kind: 'notShown' };

/** Reads a page by the router of an app that is loaded already, where that is safe, and otherwise in a clean tab. */
export async function renderPage(job: RenderJob, site: Site, tabs: Tabs): Promise<Rendered> {
  if (job.page.bytes.length > MAX_DOCUMENT_BYTES)
    throw refused('too_large', `A page of more than ${MAX_DOCUMENT_BYTES} bytes is not rendered.`);
  const { routes, menus } = site;
  const shell = shellOf(job.page);
  let tab: Tab = await tabs.take(site.owner);
  const done = new AbortController();
  setMaxListeners(0, done.signal);
  const replies = new Replies(job.connect(done.signal));
  const show = (by: 'load' | 'router'): Promise<Showed> =>
    new Showing(job, { tab, replies, menus, cpuWait: tabs.chromium.cpuWait }).show(by);

  try {
    const { app } = tab;
    const mayRoute = app?.shell === shell && routes.isWorthTrying && !tab.isWorn;
    const routed: Routed = mayRoute ? await route(app) : { kind: 'notShown' };
    const showed = routed.kind === 'trusted' ? routed.showed : await load(routed);
    done.abort();
    if (job.onCookies) job.onCookies(await tab.cookies());
    await tabs.keep(tab);
    return showed.kind === 'left' ? { redirectsTo: showed.url.href } : showed.shown;
  } catch (error) {
    done.abort(error);
    tabs.discard(tab);
    throw error;
  }

  async function route(app: LoadedApp): Promise<Routed> {
    tab.app = undefined;
    const showed = await show('router').catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      routes.reject();
    });
    if (showed?.kind !== 'shown' || showed.shown.trouble || !isComparable(showed.lines)) return { kind: 'notShown' };
    const phrases = phrasesOf(showed.lines);
    const trust = routes.judge(phrases, app.shown, () => `${job.page.url.href}\n${replies.text()}`);
    if (trust.kind === 'doubted') return { ...trust, lines: showed.lines };
    for (const phrase of phrases) app.shown.add(phrase);
    if (showed.isReusable) tab.app = app;
    return { kind: 'trusted', showed };
  }

  async function load(routed: Routed): Promise<Showed> {
    replies.startOver();
    tab = await tabs.clean(tab);
    const showed = await show('load');
    if (routed.kind === 'doubted') {
      if (showed.kind === 'shown' && showed.lines === routed.lines) routes.confirm(routed.leftovers);
      else routes.reject();
    }
    // What a screenshot shows of an earlier page could not be told from its text.
    const isApp = showed.kind === 'shown' && showed.isReusable && isComparable(showed.lines) && !job.screenshot;
    if (isApp && routes.isWorthTrying) tab.app = { shell, shown: phrasesOf(showed.lines) };
    return showed;
  }
}
