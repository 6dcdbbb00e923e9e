import { routeTest } from '../html/routes.ts';
import type { PageDocument } from '../html/tree-builder.ts';
import type { Doubt } from '../types.ts';
import { findOwnElements } from '../verdict/own.ts';
import { WRITES } from './code.ts';
import { hasEmptyPanel, loadsOnPress, loadsOnScroll } from './controls.ts';
import { mayLeave } from './leaving.ts';
import { findOpenings } from './openings.ts';
import { hasOwnScripts } from './own-scripts.ts';
import { SHORT, type Sign, slight, THIN } from './page.ts';
import { hasEmptyBox, hasEmptyTable, hasScriptedFrame, hasScriptInText, hasTemplate, saysLoading } from './places.ts';
import { scriptsOf } from './scripts.ts';

export { scriptedRedirect } from './leaving.ts';

/** A hand-made page or an application's shell has no more elements than this. */
const BARE_ELEMENTS = 30;
const BUNDLE = /(?:^|\/)(?:app|main|bundle|index|client|content|page)[^/]*\.m?js(?:\?|$)/i;
const ROUTE_LINK = /\shref=["']?#(!?\/[^"'\s>#]+)/g;
/** A long page is in doubt only if its source has one of these too. */
const MAY_HAVE_MORE =
  /oad[ -]?[Mm]ore|oad [Oo]lder|how [Mm]ore|(?:ee|iew) [Mm]ore|>\s*More \w+s\s*<|nfiniteScroll|fetch\(|XMLHttpRequest|\$\.(?:ajax|get)|hx-get|swagger-ui|redoc|rapi-doc|elements-api|IntersectionObserver|id="?(?:app|root|feed|list|items|posts|entries|products|stream|timeline|results)\b|data-scripted|sentinel|infinite-|"tabpanel"|<\/summary>\s*<(?:\/details|div[^<>]*><\/div)/;

const hasRouter: Sign = ({ html, isShort }) => {
  if (!isShort) return undefined;
  const routes = Array.from(html.matchAll(ROUTE_LINK), ([, route]) => route!);
  return routes.some(routeTest(html)) ? slight('links to routes after "#"') : undefined;
};

const isBare: Sign = ({ elements, scripts, isThin }) => {
  if (!isThin || elements.length > BARE_ELEMENTS) return undefined;
  const builds = scripts.inline.some((code) => WRITES.test(code) && !/createElement\(["']script/.test(code));
  return builds || scripts.files.some((src) => BUNDLE.test(src)) ? slight('little but a script') : undefined;
};

/** The strongest first. */
const SIGNS = [
  mayLeave,
  saysLoading,
  hasTemplate,
  hasEmptyBox,
  hasEmptyTable,
  loadsOnPress,
  loadsOnScroll,
  hasEmptyPanel,
  hasScriptedFrame,
  hasRouter,
  hasScriptInText,
  isBare,
  hasOwnScripts,
];

/**
 * Finds a sign that scripts would add to a page which has some text already. Nearly every page has scripts, and a doubt
 * may start a browser, so each sign is a place or an order that is seen to wait for them.
 */
export function findDoubt(document: PageDocument, markdown: string, html: string, baseUrl: string): Doubt | undefined {
  const [isThin, isShort] = [markdown.length <= THIN, markdown.length <= SHORT];
  const scripts = scriptsOf(document);
  if (scripts.inline.length + scripts.files.length === 0) return undefined;
  const elements = isShort ? findOwnElements(document) : findOpenings(document);
  const page = { html, baseUrl, markdown, scripts, isThin, isShort, elements };
  for (const sign of SIGNS) {
    const doubt = sign(page);
    if (doubt) return isShort || MAY_HAVE_MORE.test(html) ? doubt : undefined;
  }
  return undefined;
}
