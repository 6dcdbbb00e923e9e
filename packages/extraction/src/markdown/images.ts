import type { Element } from 'domhandler';
import { adjacent, findNear, parentOf } from '../html/nodes.ts';

/** Each lazy loader has its own name: `data-src`, `data-lazy-src`, `data-original`, `nitro-lazy-src` and so on. */
const LAZY_SOURCE =
  /^(?!data-(?:pin|fallback|error|hover|alt|dark|thumb|zoom|small|mobile|place|preview|low))[\w-]+-(?:\w*src|lazy(?:-?load)?|original|echo)$/;
const LAZY_SET = /-srcset$/;
/** Where these stand beside a real `src`, they are for zooming or sharing. */
const OTHER_SOURCE = /^data-(?:url$|(?:.*-)?(?:src|image|img|media)(?:-|$))/;
const STAND_IN =
  /(^|[/_.-])(blank|spacer|pixel|placeholder|transparent|trans|loading|lazy(load)?|1x1|clear)\.(gif|png|svg|jpe?g)($|\?)/i;
const PREVIEW = /placeholder|lqip|tiny[./]|blur(?!r?ed)|low-?res|[/_-]gr[ae]y\.(gif|png)/i;
const THUMBNAIL = /thumb|tiny|small|preview|lqip|blur|low-?res|[_-]\d{1,3}x\d{1,3}\./i;
/** A candidate of `srcset`: its URL may hold commas, but does not end in one (WHATWG HTML 4.8.4.3.10). */
const CANDIDATE = /[\s,]*(\S+)(?:(?<=,)|\s+([\d.]+)[wx]|\s*)/gy;

/** Not an inline image, a spacer or a template that a script has yet to fill. */
const isReal = (source: string | undefined): source is string =>
  source !== undefined &&
  !/^\s*(data:|about:|blob:|#|$)/i.test(source) &&
  !/\{[{\w"]/.test(source) &&
  !STAND_IN.test(source);

/** The file that the image shows once the page has loaded, as written; null for a spacer, tracker or inline image. */
export function imageSource(image: Element): string | null {
  const { attribs } = image;
  const { src } = attribs;
  const lazy = lazySource(image);
  if (lazy) return isReal(src) && THUMBNAIL.test(lazy) && !THUMBNAIL.test(src) ? src : lazy;
  if (/^[01](px)?$/.test(attribs.width ?? '') || /^[01](px)?$/.test(attribs.height ?? '')) return null;

  // A lazy loader's fallback for readers without scripts follows it, and is the real image.
  const next = adjacent(image, 'next');
  if (next?.name === 'noscript' && /lazy/i.test(attribs.class ?? '') && findNear(next, 2, isImage)) return null;
  if (isReal(src) && !PREVIEW.test(src)) return src;
  const previous = adjacent(image, 'prev');
  const source = previous?.name === 'source' ? previous.attribs : {};
  const set = [attribs.srcset, source['data-srcset'], source.srcset].find(isReal);
  return largest(set) ?? urlIn(image, OTHER_SOURCE) ?? (isReal(src) ? src : null);
}

function lazySource(image: Element): string | undefined {
  const usual = image.attribs['data-src'];
  return isReal(usual) ? usual : (urlIn(image, LAZY_SOURCE) ?? largest(urlIn(image, LAZY_SET)));
}

/** The first such attribute with a URL, rather than a flag like `data-lazy="true"`. */
function urlIn({ attribs }: Element, names: RegExp): string | undefined {
  for (const name in attribs) {
    const value = attribs[name];
    if (name.length > 7 && names.test(name) && isReal(value) && /[./]/.test(value)) return value;
  }
  return undefined;
}

function largest(set: string | undefined): string | undefined {
  let best: string | undefined;
  let bestSize = -1;
  for (const [, url = '', size = '1'] of set?.matchAll(CANDIDATE) ?? []) {
    if (Number(size) > bestSize) [best, bestSize] = [url.replace(/,$/, ''), Number(size)];
  }
  return best;
}

const isImage = ({ name }: Element): boolean => name === 'img';

/** Tells when an image only repeats the one before it: once as a script loads it, and once in `noscript`. */
export class Fallbacks {
  private last?: { image: Element; file: string; inNoscript: boolean; isLazy: boolean };

  repeats(image: Element, source: string): boolean {
    const { last } = this;
    const noscript = noscriptAround(image);
    const inNoscript = noscript !== null;
    // After a file's name, a query only asks for a size.
    const file = source.replace(/(\.(jpe?g|png|webp|avif|gif))\?.*/is, '$1');
    if (last && last.inNoscript !== inNoscript) {
      if (last.file === file || (noscript && last.isLazy && adjacent(noscript, 'prev') === last.image)) return true;
    }
    this.last = { image, file, inNoscript, isLazy: source !== image.attribs.src };
    return false;
  }
}

function noscriptAround(image: Element): Element | null {
  let at = parentOf(image);
  for (let level = 0; at && level < 3; level++, at = parentOf(at)) if (at.name === 'noscript') return at;
  return null;
}
