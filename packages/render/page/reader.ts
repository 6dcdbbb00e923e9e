import type { Reader } from './contract.js';
import { linesOf, serialize } from './copy.ts';
import { isAsServed, isDelaying } from './delays.ts';
import { createExplorer } from './explorer.ts';
import { askPage } from './questions.ts';
import { findViewer, heldApi, replaceViewer } from './viewers.ts';
import { createWatcher } from './watching.ts';

export function createReader(): Reader {
  const watcher = createWatcher();
  let explorer = createExplorer(watcher);
  let api: string | undefined;
  // Painting is a large part of what a page costs, and nothing is painted of a transparent one.
  const veil = new CSSStyleSheet();
  veil.replaceSync(':root { opacity: 0 !important }');
  document.adoptedStyleSheets.push(veil);

  return {
    watch: (quietMs) => watcher.watch(quietMs),
    next: (mayLoadMore) => explorer.next(mayLoadMore),
    press: () => explorer.press(),
    isDelaying,
    isAsServed,
    heldApi,
    hasViewer: () => findViewer() !== null,
    showApi: (document) => void (api = document),
    read(maxLength) {
      const { copy, links } = explorer.finish();
      if (api) links.push(...replaceViewer(copy, api));
      const html = serialize(copy.root);
      if (html.length > maxLength) return 'tooLarge';
      const hasRouter = askPage('router') && !api;
      return {
        html,
        links,
        hasRouter,
        lines: hasRouter ? linesOf(copy.root) : '',
        anchorParameters: anchorParameters(),
      };
    },
    goTo(url) {
      const [oldURL, oldHash] = [location.href, location.hash];
      explorer = createExplorer(watcher);
      history.pushState(null, '', url);
      scrollTo({ top: 0, behavior: 'instant' });
      dispatchEvent(new PopStateEvent('popstate'));
      if (location.hash !== oldHash) dispatchEvent(new HashChangeEvent('hashchange', { oldURL, newURL: url }));
    },
    end: () => (askPage('end') ? 'ended' : 'running'),
    forgetAddress: (url) => history.replaceState(null, '', url),
    reveal() {
      veil.replaceSync('');
      scrollTo({ top: 0, behavior: 'instant' });
      return document.scrollingElement?.scrollHeight ?? 0;
    },
  };
}

/** A parameter names a heading if a link within that heading gives the heading's id for it. */
export function anchorParameters(): string[] {
  const names = new Set<string>();
  for (const link of document.querySelectorAll<HTMLAnchorElement>(
    ':is(h1, h2, h3, h4, h5, h6) a[href*="#"][href*="?"]',
  )) {
    const { id } = link.closest('h1, h2, h3, h4, h5, h6')!;
    for (const [name, value] of new URLSearchParams(link.hash.split('?')[1])) if (id && value === id) names.add(name);
  }
  return [...names];
}
