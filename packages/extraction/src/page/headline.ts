import type { Element } from 'domhandler';
import { findNear, parentOf, textOf } from '../html/nodes.ts';
import type { Outline } from '../html/outline.ts';
import { keyOf, oneLine } from '../html/text.ts';
import { isHomePage, isSiteName } from '../html/title.ts';

const PART_END = / [-|–—·•»«:/~]{1,2} |[|｜]|: /;
const MAX_CHARS = 300;

export interface Headline {
  title: string | null;
  /** The page's main heading, if it has one. */
  heading?: Element;
}

/**
 * A `title` is written for tabs and search engines, with the site and section around the page's own name. A heading
 * shows which part is that name. It replaces the whole only if JSON-LD or Open Graph gives the same words.
 */
export function findHeadline(headings: Element[], outline: Outline, declared: string | undefined): Headline {
  const { title, meta, baseUrl } = outline;
  const named = headings
    .map((heading) => ({ heading, text: oneLine(textOf(heading).slice(0, 2000)).replace(/ ?[¶#\u200b]$/, '') }))
    .filter(({ heading, text }) => text && !isLogo(heading) && !isSiteName(text, meta, baseUrl))
    .map((one) => ({ ...one, key: keyOf(one.text) }));
  const first = named.find(({ heading }) => heading.name === 'h1');
  if (!title) return { title: declared ?? first?.text.slice(0, MAX_CHARS) ?? null, heading: first?.heading };

  const parts = title.slice(0, MAX_CHARS).split(PART_END, 8).map(keyOf);
  const whole = parts.join('');
  const leading = parts.map((_, end) => parts.slice(0, end + 1).join(''));
  // The site's name comes last, as a rule, so a later part counts only if it is most of the title.
  const isPart = (key: string): boolean =>
    leading.includes(key) || (key.length * 2 > whole.length && leading.some((start) => leading.includes(start + key)));
  const witnesses = [declared, meta.get('og:title')].map((text) => text && keyOf(text));
  const matching = named.filter(({ key }) => key && isPart(key));
  const found =
    matching.find(({ heading }) => heading.name === 'h1') ??
    named.find(({ heading, key }) => key && heading.name === 'h1' && witnesses.includes(key));
  if (!found) return { title, heading: (matching[0] ?? first)?.heading };
  return { title: found.key === whole ? title : found.text.slice(0, MAX_CHARS), heading: found.heading };
}

function isLogo(heading: Element): boolean {
  const leadsHome = ({ attribs }: Element): boolean => attribs.rel === 'home' || isHomePage(attribs.href ?? '');
  const { class: classes, id } = heading.attribs;
  const parent = parentOf(heading);
  return (
    /logo|brand|(site|blog)[_-]?name|site[_-]?title/i.test(`${classes} ${id}`) ||
    (parent !== null && leadsHome(parent)) ||
    findNear(heading, 2, leadsHome) !== null
  );
}
