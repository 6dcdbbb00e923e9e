import type { Element } from 'domhandler';
import { Landmark } from '../content/layout/landmarks.ts';
import { isHeading } from '../content/layout/tags.ts';
import { STOP } from '../content/layout/text.ts';
import { isElement, ownText } from '../content/nodes.ts';
import { DEMANDS_JAVASCRIPT, LOADING, PLACEHOLDER } from './phrases/shell.ts';
import { says, type Notice, type Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

const MOUNT_ID = /^(?:root|app|application|__next|__nuxt|___gatsby|svelte|(?:react|vue|app)-(?:root|app)|q-app)$/i;
const CODE_TYPE = /^$|javascript|module/i;
/** An application's shell may have this much text of its own: its name, and a few labels. */
const MOST_SHELL_TEXT = 80;
/** Cookie notices and the like are prose too, so a shell can have some. */
const MOST_PROSE = 1500;

/** Recognises a page that is empty: because scripts were to fill it, or just so. */
export function findShell(page: Reading): Verdict | null {
  if (page.prose > MOST_PROSE) return null;
  const notices = page.notices();
  const waiting = notices.filter(isWaitingNotice);
  const waitingBlocks = new Set(waiting.map(({ block }) => block));
  const own = page.survey.blocks.filter(
    (block) => page.isOwn(block) && !waitingBlocks.has(block) && !(waiting.length > 0 && isFallback(block)),
  );
  const length = own.reduce((sum, block) => sum + block.length, 0);
  if (length > MOST_SHELL_TEXT) return null;

  const hasScripts = page.survey.declarations.some(isCode);
  if (!own.some((block) => block.ending === STOP || block.proseLength > 0)) {
    const demand = waiting.find(({ text }) => hasScripts || !LOADING.test(text));
    if (demand)
      return { outcome: 'needs_javascript', reason: `The page has no content, and says ${quote(demand.text)}` };
    const mount = hasScripts && page.findElement(isEmptyMount);
    if (mount) {
      const name = mount.attribs['id'] ? `#${mount.attribs['id']}` : `<${mount.name}>`;
      return { outcome: 'needs_javascript', reason: `The page has scripts and an empty ${name} for them to fill.` };
    }
    if (hasScripts && page.survey.blocks.length === 0 && page.survey.boxes[0]!.pictures === 0) {
      return { outcome: 'needs_javascript', reason: 'The page has scripts and no text.' };
    }
  }

  if (length === 0) {
    const where = page.survey.blocks.length > 0 ? ' outside its menus and margins' : '';
    return { outcome: 'little_content', reason: `The page has no text${where}.` };
  }
  const texts = notices.filter(({ block }) => own.includes(block)).map(({ text }) => text);
  const isStray = length < 4 && own.every((block) => block.links === 0 && !isHeading(block.box.tag));
  if (texts.length === 0 || (!isStray && !texts.every((text) => PLACEHOLDER.test(text)))) return null;
  return { outcome: 'little_content', reason: `The page says only ${quote(texts.join(' '))}` };

  /** What stands beside the demand in a `noscript` is more of the same notice. */
  function isFallback(block: Notice['block']): boolean {
    return (block.box.landmarks & Landmark.NOSCRIPT) !== 0 && page.prose < MOST_PROSE / 4;
  }
}

function isWaitingNotice(notice: Notice): boolean {
  const { text, block } = notice;
  if (text.length < 40 && LOADING.test(text)) return true;
  return block.linkLength < block.length && says(notice, DEMANDS_JAVASCRIPT);
}

function isCode({ name, attribs }: Element): boolean {
  return name === 'script' && CODE_TYPE.test(attribs['type'] ?? '');
}

function isEmptyMount(element: Element): boolean {
  const isMount = MOUNT_ID.test(element.attribs['id'] ?? '') || element.name === 'app-root' || element.name === 'main';
  return isMount && isBlank(element);
}

function isBlank(element: Element): boolean {
  if (element.name === 'img' || ownText(element).trim() !== '') return false;
  return element.children.every((child) => !isElement(child) || child.name === 'script' || isBlank(child));
}
