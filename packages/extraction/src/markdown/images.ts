import type { Element } from 'domhandler';
import { adjacent, findNear } from '../html/nodes.ts';

const LAZY_SOURCES = ['data-src', 'data-lazy-src', 'data-original', 'data-lazy', 'data-actualsrc', 'data-echo'];
const LAZY_SETS = ['data-srcset', 'data-lazy-srcset'];
const PLACEHOLDER =
  /(^|[/_.-])(blank|spacer|pixel|placeholder|transparent|loading|lazy(load)?|1x1|clear)\.(gif|png|svg|jpe?g)($|\?)/i;
const THUMBNAIL = /thumb|tiny|small|preview|lqip|blur|[_-]\d{1,3}x\d{1,3}\./i;
/** A candidate of `srcset`: its URL may hold commas, but does not end in one (WHATWG HTML 4.8.4.3.10). */
const CANDIDATE = /[\s,]*(\S+)(?:(?<=,)|\s+([\d.]+)[wx]|\s*)/gy;

const isReal = (source: string | undefined): source is string =>
  source !== undefined && !/^\s*(data:|about:|blob:|#|$)/i.test(source) && !PLACEHOLDER.test(source);

/** The file that the image shows once the page has loaded, as written; null for a spacer, tracker or inline image. */
export function imageSource(image: Element): string | null {
  const { attribs } = image;
  const { src } = attribs;
  const lazy =
    LAZY_SOURCES.map((name) => attribs[name]).find(isReal) ?? largest(LAZY_SETS.map((name) => attribs[name]));
  if (lazy) return isReal(src) && THUMBNAIL.test(lazy) && !THUMBNAIL.test(src) ? src : lazy;
  if (/^[01](px)?$/.test(attribs.width ?? '') || /^[01](px)?$/.test(attribs.height ?? '')) return null;

  // A lazy loader's fallback for readers without scripts follows it, and is the real image.
  const next = adjacent(image, 'next');
  if (next?.name === 'noscript' && /lazy/i.test(attribs.class ?? '') && findNear(next, 2, isImage)) return null;
  if (isReal(src)) return src;
  const previous = adjacent(image, 'prev');
  const source = previous?.name === 'source' ? previous : null;
  return largest([attribs.srcset, source?.attribs['data-srcset'], source?.attribs.srcset]);
}

const isImage = ({ name }: Element): boolean => name === 'img';

/** Whether this `noscript` only repeats the image before it. */
export function repeatsImage(noscript: Element): boolean {
  const previous = adjacent(noscript, 'prev');
  return (
    previous !== null && isImage(previous) && imageSource(previous) !== null && findNear(noscript, 2, isImage) !== null
  );
}

function largest(sets: (string | undefined)[]): string | null {
  let best: string | null = null;
  let bestSize = -1;
  for (const [, url = '', size = '1'] of sets.find(isReal)?.matchAll(CANDIDATE) ?? []) {
    if (Number(size) > bestSize) [best, bestSize] = [url.replace(/,$/, ''), Number(size)];
  }
  return best;
}
