// The last resort, for a page that shows no place for what is to come: the crawler reads its scripts before it doubts.
import { resolveHttpUrl } from '../html/resolve-url.ts';
import type { Suspects } from './code.ts';
import { isFeed, offersMore } from './controls.ts';
import { type ScriptedPage, type Sign, slight } from './page.ts';

const LIBRARY =
  /jquery|bootstrap|polyfill|modernizr|underscore|lodash|analytics|matomo|gtag|highlight|prism|mathjax|katex|search|theme|cookie|consent|doctools|sphinx/i;
const MAX_SCRIPTS_READ = 3;

const SIGNS: Record<Suspects['deed'], string> = {
  addsText: 'little text, and scripts of its own',
  loads: 'a button for more, and scripts of its own',
  loadsOnScroll: 'a list, and scripts of its own',
};

export const hasOwnScripts: Sign = (page) => {
  const { html, baseUrl, scripts } = page;
  const deed = suspectedDeed(page);
  // A generator writes its text into the HTML.
  if (!deed || /<meta name=["']?generator/i.test(html)) return undefined;
  const home = `${URL.parse(baseUrl)?.origin}/`;
  const all = scripts.files.filter((src) => !LIBRARY.test(src)).flatMap((src) => resolveHttpUrl(src, baseUrl) ?? []);
  const urls = all.filter((url) => url.startsWith(home)).slice(-MAX_SCRIPTS_READ);
  return urls.length > 0 ? { ...slight(SIGNS[deed]), scripts: { urls, deed } } : undefined;
};

function suspectedDeed({ elements, isThin }: ScriptedPage): Suspects['deed'] | undefined {
  if (isThin) return 'addsText';
  if (elements.some(offersMore)) return 'loads';
  return elements.some(isFeed) ? 'loadsOnScroll' : undefined;
}
