import type { Element } from 'domhandler';
import { findNear } from '../html/nodes.ts';
import { tagSet } from '../html/tags.ts';
import { oneLine } from '../html/text.ts';

export interface Video {
  /** As the page wrote it. */
  source: string;
  title: string;
}

/** Elements that name a film by its id alone, and the address that the id completes. */
const PLAYERS_BY_ID = new Map([
  ['lite-youtube', 'https://www.youtube.com/watch?v='],
  ['amp-youtube', 'https://www.youtube.com/watch?v='],
  ['lite-vimeo', 'https://vimeo.com/'],
  ['amp-vimeo', 'https://vimeo.com/'],
  ['amp-dailymotion', 'https://www.dailymotion.com/video/'],
]);
export const PLAYERS = new Set([...tagSet('iframe video embed amp-video amp-iframe'), ...PLAYERS_BY_ID.keys()]);

/** Lazy loaders and consent tools keep the address in a `data-` attribute until the reader may see the film. */
const SOURCE_ATTRIBUTE = /^(?:src|data-[\w-]*(?:src|url)[\w-]*)$/;
const ADDRESS = /^\s*(?!about:|data:|blob:|javascript:)\S*[./]/i;
const VIDEO_ADDRESS =
  /youtu\.?be|vimeo|dailymotion|wistia|loom\.com|twitch\.tv|tiktok|rutube|brightcove|kaltura|video|player|\.(?:mp4|webm|mov)\b/i;
const EMBED_ADDRESS = /embed/i;
/** These are embedded in the same way, and are no film. */
const OTHER_ADDRESS =
  /\bmaps?\b|\bforms?\b|calendar|newsletter|subscribe|comments|doubleclick|googlesyndication|\bads?\b|\/plugins\/(?!video)/i;
const TINY = /^[0-2](?:px)?$/;

/** The film that an element plays. Null for any other frame, and for a film that only moves behind the text. */
export function videoOf(element: Element): Video | null {
  const { name, attribs } = element;
  if (!PLAYERS.has(name) || TINY.test(attribs.width ?? '') || TINY.test(attribs.height ?? '')) return null;
  const source = sourceOf(element);
  if (source === undefined) return null;
  const title = [attribs.title, attribs.videotitle, attribs['aria-label']].map((text) => oneLine(text ?? ''));
  return { source, title: title.find(Boolean) ?? 'Video' };
}

function sourceOf(element: Element): string | undefined {
  const { name, attribs } = element;
  const site = PLAYERS_BY_ID.get(name);
  if (site) {
    const id = attribs.videoid ?? attribs['data-videoid'];
    return id && site + encodeURIComponent(id);
  }
  if (name.endsWith('video')) {
    if ('autoplay' in attribs && 'loop' in attribs && !('controls' in attribs)) return undefined;
    const file = findNear(element, 1, (child) => child.name === 'source' && addressOf(child) !== undefined);
    return addressOf(element) ?? (file ? addressOf(file) : undefined);
  }
  const address = addressOf(element);
  const path = address?.split('?', 1)[0] ?? '';
  if (VIDEO_ADDRESS.test(path)) return address;
  const fillsScreen = 'allowfullscreen' in attribs || /fullscreen|autoplay/.test(attribs.allow ?? '');
  return (fillsScreen || EMBED_ADDRESS.test(path)) && !OTHER_ADDRESS.test(path) ? address : undefined;
}

function addressOf({ attribs }: Element): string | undefined {
  const names = Object.keys(attribs).filter((name) => SOURCE_ATTRIBUTE.test(name) && !/poster|thumb|image/.test(name));
  // `src` sorts last: beside one of the others, it holds a placeholder.
  const addresses = names.sort().map((name) => attribs[name]!);
  return addresses.find((address) => ADDRESS.test(address));
}
