import type { Element } from 'domhandler';
import { Landmark } from '../content/layout/landmarks.ts';
import { isHeading } from '../content/layout/tags.ts';
import { endsSentence } from '../content/layout/text.ts';
import { ownText } from '../content/nodes.ts';
import { isEmptyBox, isEmptyMount, isMount, nameOf } from './mounts.ts';
import { COPYRIGHT, DEMANDS_JAVASCRIPT, LOADING, PLACEHOLDER, PROMISE, UNFILLED } from './phrases/shell.ts';
import { says, type Notice, type Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

type Block = Notice['block'];

const NAMES_SCRIPTS = /(?:java|\b)script|\bjs\b/i;
const CODE_TYPE = /^$|javascript|module/i;
/** An application's shell may have this much text of its own, and as much in links: its name, and a few labels. */
const MOST_SHELL_TEXT = 80;
/** Cookie notices and the like are prose too, so a shell can have some. */
const MOST_PROSE = 1500;
const MOST_PLACEHOLDER_TEXT = 200;
/** A heading and an introduction may stand above the place where the content is loading. */
const MOST_BESIDE_LOADING = 400;

const needsScripts = (reason: string): Verdict => ({ outcome: 'needs_javascript', reason });

export const hasScripts = (page: Reading): boolean =>
  page.survey.declarations.some(isCode) || page.findElement(preloadsCode) !== null;

/** Recognises a page that is empty, but for any `banner`: because scripts were to fill it, or just so. */
export function findShell(page: Reading, banner: ReadonlySet<Block> = new Set()): Verdict | null {
  const bannerProse = [...banner].reduce((sum, block) => sum + (page.isOwn(block) ? block.proseLength : 0), 0);
  if (page.prose - bannerProse > MOST_PROSE) return null;
  const notices = page.notices();
  const waiting = notices.filter(isWaitingNotice);
  const unsaid = new Set([...waiting, ...notices.filter(isTemplateText)].map(({ block }) => block));
  for (const block of banner) unsaid.add(block);
  const own = page.own().filter((block) => !unsaid.has(block) && !(waiting.length > 0 && isFallback(block)));
  const length = own.reduce((sum, block) => sum + block.length, 0);
  const linkLength = own.reduce((sum, block) => sum + block.linkLength, 0);
  const loading = length <= MOST_BESIDE_LOADING && !page.isRendered && waiting.find((one) => fillsMount(page, one));
  if (loading && hasScripts(page)) return needsScripts(`The page has scripts, and says ${quote(loading.text)}`);
  if (length - linkLength > MOST_SHELL_TEXT || linkLength > MOST_SHELL_TEXT) return findPlaceholder(page, own, length);

  if (!own.some((block) => endsSentence(block) || block.proseLength > 0)) {
    const demands = fillsMain(own) ? waiting.filter(({ block }) => page.isOwn(block)) : waiting;
    const demand = demands.find(({ text }) => hasScripts(page) || NAMES_SCRIPTS.test(text));
    if (demand) return needsScripts(`The page has no content, and says ${quote(demand.text)}`);
    const shell = hasScripts(page) && findUnfilled(page, own);
    if (shell) return shell;
  }

  if (length > 0) return findPlaceholder(page, own, length);
  const where = page.survey.blocks.some((block) => !page.isOwn(block)) ? ' outside its menus and margins' : '';
  return { outcome: 'little_content', reason: `The page has no text${where}.` };

  /** What stands beside the demand in a `noscript` is more of the same notice. */
  function isFallback(block: Block): boolean {
    return (block.box.landmarks & Landmark.NOSCRIPT) !== 0 && page.prose < MOST_PROSE / 4;
  }
}

/** A heading, a table's header, or the link with the site's name that opens the page. */
const isLabel = ({ box, links, linkLength, length }: Block, at: number): boolean =>
  isHeading(box.tag) || (box.node as Element).name === 'th' || (at === 0 && links === 1 && linkLength === length);

/** Beside a `main` that has content, what waits for scripts is a dialog or a widget. */
const fillsMain = (own: Block[]): boolean =>
  own.some((block, at) => block.box.landmarks & Landmark.MAIN && !isLabel(block, at));

/** Whether "Loading…" is all that an application's element holds. */
function fillsMount(page: Reading, { text, block }: Notice): boolean {
  if (!LOADING.test(text) || !page.isOwn(block)) return false;
  for (let box = block.box; box.parent && box.length === block.length; box = box.parent) {
    if (isMount(box.node as Element)) return true;
  }
  return false;
}

/** The place that the page's scripts were to fill. */
function findUnfilled(page: Reading, own: Block[]): Verdict | null {
  // Any page may have an empty box, so one counts only if nothing follows the site's name and the heading.
  const pictures = page.elements().filter(({ name }) => name === 'img').length;
  const isBare =
    own.every(isLabel) &&
    own.filter(({ box }) => isHeading(box.tag)).length <= 2 &&
    pictures <= (own.length > 0 ? 0 : 1);
  const mount = fillsMain(own) ? page.elements().find(isEmptyMount) : page.findElement(isEmptyMount);
  const place = mount ?? (isBare && page.elements().find(isEmptyBox));
  if (place) return needsScripts(`The page has scripts and an empty ${nameOf(place)} for them to fill.`);
  const writes = (node: Element): boolean => node.name === 'script' && ownText(node).includes('document.write');
  const isWritten = isBare && own.every((block) => block.links > 0) && page.elements().some(writes);
  const isBlank = page.survey.blocks.length === 0 && page.survey.boxes[0]!.pictures === 0;
  return isWritten || isBlank ? needsScripts('The page has scripts and no text.') : null;
}

function findPlaceholder(page: Reading, own: Block[], length: number): Verdict | null {
  if (length > MOST_PLACEHOLDER_TEXT) return null;
  const notices = page.ownNotices().filter(({ block }) => own.includes(block));
  const texts = notices.map(({ text }) => text);
  const isStray = length < 4 && own.every((block) => block.links === 0 && !isHeading(block.box.tag));
  // The site's name and the page's heading may stand above it.
  const start = texts.findIndex((text) => PLACEHOLDER.test(text));
  const isPlaceholder =
    start >= 0 &&
    notices.length === own.length &&
    notices.slice(0, start).every(({ block }) => isHeading(block.box.tag) || block.linkLength === block.length) &&
    start <= 2 &&
    texts.slice(start).every((text) => PLACEHOLDER.test(text) || PROMISE.test(text));
  if (texts.length === 0 || (!isStray && !isPlaceholder)) return null;
  return { outcome: 'little_content', reason: `The page says only ${quote(texts.join(' '))}` };
}

function isWaitingNotice(notice: Notice): boolean {
  const { text, block } = notice;
  // A site may keep a hidden "Loading…" on every page, for its later requests.
  if (text.length < 80 && LOADING.test(text)) return !(block.box.landmarks & Landmark.HIDDEN);
  if (text.length < 80 && UNFILLED.test(text)) return true;
  if (block.box.landmarks & Landmark.NOSCRIPT && NAMES_SCRIPTS.test(text)) return true;
  return block.linkLength < block.length && says(notice, DEMANDS_JAVASCRIPT);
}

/** A copyright line, or a link that skips to the content. */
function isTemplateText({ text, block }: Notice): boolean {
  return (text.length < 100 && COPYRIGHT.test(text)) || (block.fragmentLinks > 0 && /^(?:skip|jump) to /i.test(text));
}

/** A page that was saved without its scripts may still ask for them in advance. */
const preloadsCode = ({ name, attribs }: Element): boolean =>
  name === 'link' && (attribs['as'] === 'script' || attribs['rel'] === 'modulepreload');

function isCode({ name, attribs }: Element): boolean {
  return name === 'script' && CODE_TYPE.test(attribs['type'] ?? '');
}
