import type { Element } from 'domhandler';
import { Landmark } from '../content/layout/landmarks.ts';
import type { Block } from '../content/layout/parts.ts';
import { isHeading, Tag } from '../content/layout/tags.ts';
import { endsSentence } from '../content/layout/text.ts';
import { textOfBlock } from '../content/nodes.ts';
import { keyOf } from '../html/text.ts';
import { findLoginForms, type LoginForm } from './login-form.ts';
import { ABOUT_LOGINS, LOG_IN_HEADING, LOG_IN_PATH, MENTIONS_LOG_IN } from './phrases/login-names.ts';
import { ABOUT_ACCOUNTS, NEW_ACCOUNT } from './phrases/login.ts';
import type { Notice, Reading } from './reading.ts';
import { quote } from './verdict.ts';

/** What a page holds besides its form and its menus, in letters. */
interface Rest {
  /** Long paragraphs and code. */
  paragraphs: number;
  /** All text outside links that is not about accounts. */
  text: number;
  /** Links as long as headlines, which a menu does not have. */
  teasers: number;
}

/** The more plainly a page calls itself a login, the more it may say besides: why to join, and what the site sells. */
const MOST_WHEN_TITLED: Rest = { paragraphs: 2000, text: 5000, teasers: Infinity };
const MOST_WHEN_MENTIONED: Rest = { paragraphs: 1000, text: 1500, teasers: 1500 };
const MOST_WHEN_HEADED: Rest = { paragraphs: 400, text: 350, teasers: 300 };
const MOST_WHEN_UNNAMED: Rest = { paragraphs: 300, text: 200, teasers: 150 };

const MOST_PICTURES = 10;
const LONGEST_NAME = 70;
const SHORTEST_PARAGRAPH = 140;
const SHORTEST_TEASER = 25;
/** Between a heading and the form that it heads, there may be a word to new customers. */
const MOST_LEAD = 450;
/** With more prose than this, only its title or URL can make a page a login. */
const MOST_UNTITLED_PROSE = 1500;

/** Says why the page's subject is its login form, or gives null if it has none, or has one beside other content. */
export function describeLoginPage(page: Reading): string | null {
  const titles = page.titleParts().filter(isName);
  const isAtLoginUrl = LOG_IN_PATH.test(page.path);
  const isSuspect = isAtLoginUrl || titles.some((text) => MENTIONS_LOG_IN.test(text));
  if (page.prose >= MOST_UNTITLED_PROSE && !isSuspect) return null;

  for (const form of findLoginForms(page)) {
    const rest = restOf(page, form);
    const fits = (most: Rest): boolean =>
      rest.paragraphs <= most.paragraphs && rest.text <= most.text && rest.teasers <= most.teasers;
    // A title that repeats the form's button names the form, whatever its language.
    const repeatsButton = (text: string): boolean =>
      !NEW_ACCOUNT.test(text) && form.buttons.some((label) => keyOf(label) !== '' && keyOf(label) === keyOf(text));
    const heading = headingOver(page, form);

    const title = titles.find((text) => LOG_IN_HEADING.test(text) || repeatsButton(text));
    if (title && fits(MOST_WHEN_TITLED)) return headed(title);
    if (isAtLoginUrl && fits(MOST_WHEN_TITLED)) return 'The page is a login form, and its URL says so.';
    if (precedesHeadline(page, form)) continue;
    const mention = titles.find((text) => MENTIONS_LOG_IN.test(text));
    if (mention && fits(MOST_WHEN_MENTIONED)) return headed(mention);
    const isLoginHeading = heading !== null && (MENTIONS_LOG_IN.test(heading.text) || repeatsButton(heading.text));
    if (isLoginHeading && fits(heading.isHeadline ? MOST_WHEN_MENTIONED : MOST_WHEN_HEADED))
      return headed(heading.text);
    if (fits(MOST_WHEN_UNNAMED) && standsAlone(page, form)) return 'The page holds a password form and little else.';
  }
  return null;
}

const isName = (text: string): boolean => text.length <= LONGEST_NAME && !ABOUT_LOGINS.test(text);
const headed = (name: string): string => `The page is a login form, headed ${quote(name)}.`;

function ownBlocksBeside(page: Reading, { start, end }: LoginForm): Block[] {
  return page.survey.blocks.filter((block, index) => (index < start || index >= end) && page.isOwn(block));
}

function restOf(page: Reading, form: LoginForm): Rest {
  const rest = { paragraphs: 0, text: 0, teasers: 0 };
  for (const block of ownBlocksBeside(page, form)) {
    const { box, length, linkLength, controlLength, longestLink, proseLength } = block;
    if (longestLink >= SHORTEST_TEASER) rest.teasers += longestLink;
    if (box.tag === Tag.CODE) rest.paragraphs += length;
    else if (proseLength >= SHORTEST_PARAGRAPH) rest.paragraphs += proseLength;
    if (linkLength < length && !ABOUT_ACCOUNTS.test(textOfBlock(block)))
      rest.text += Math.max(0, length - linkLength - controlLength);
  }
  return rest;
}

/** A box in a site's template may come before the page's own headline. */
function precedesHeadline(page: Reading, form: LoginForm): boolean {
  const isHeadline = ({ block, index }: Notice): boolean =>
    block.box.tag === Tag.H1 || page.survey.inTitle[index] === 1;
  const headline = headingsOf(page).findLast(isHeadline);
  if (!headline || headline.index < Math.max(form.at, form.end)) return false;
  return !MENTIONS_LOG_IN.test(headline.text) && !ABOUT_ACCOUNTS.test(headline.text);
}

/** The heading with which the page's own part opens, if the form follows it. The site's name may come first. */
function headingOver(page: Reading, form: LoginForm): { text: string; isHeadline: boolean } | null {
  const headings = headingsOf(page);
  const opening = headings.slice(0, 2).filter(({ index, text }) => index < form.at && isName(text));
  const found = opening.find(({ text }) => MENTIONS_LOG_IN.test(text)) ?? opening.at(-1);
  if (!found) return null;
  const { blocks, lengthBefore } = page.survey;
  if (lengthBefore[form.at]! - lengthBefore[found.index]! > MOST_LEAD) return null;
  // Under another heading with text of its own, or before a greater one, this one heads a box beside the content.
  if (blocks.slice(headings[0]!.index, found.index).some((block) => isSentence(page, block))) return null;
  const rankOf = ({ block }: Notice): string => (block.box.node as Element).name;
  if (headings.some((other) => other.index >= form.at && rankOf(other) < rankOf(found))) return null;
  return { text: found.text, isHeadline: found.block.box.tag === Tag.H1 };
}

/** No heading has content under it, and the page does not call itself a form for something else. */
function standsAlone(page: Reading, form: LoginForm): boolean {
  if (page.headings().some((text) => NEW_ACCOUNT.test(text) || ABOUT_LOGINS.test(text))) return false;
  if (page.elements().filter(({ name }) => name === 'img').length > MOST_PICTURES) return false;
  const { blocks } = page.survey;
  const headings = headingsOf(page);
  const lead = blocks.slice(headings[0]?.index ?? form.start, form.start).filter((block) => page.isOwn(block));
  // Links that lead to logging in and to a new password are the form's tabs.
  const isListed = ({ box, links }: Block): boolean => links > 0 && (box.landmarks & Landmark.LIST) !== 0;
  const listed = lead.filter(isListed).map(textOfBlock);
  if (listed.length > 0 && !listed.some((text) => MENTIONS_LOG_IN.test(text))) return false;
  const later = headings.find(({ index }) => index >= form.end)?.index ?? blocks.length;
  return ![...blocks.slice(0, form.start), ...blocks.slice(later)].some((block) => isSentence(page, block));
}

const headingsOf = (page: Reading): Notice[] => page.ownNotices().filter(({ block }) => isHeading(block.box.tag));

/** A sentence or a price of the page's own, on another matter than accounts. */
function isSentence(page: Reading, block: Block): boolean {
  if (!page.isOwn(block) || isHeading(block.box.tag) || block.linkLength === block.length) return false;
  const says = block.proseLength > 0 || endsSentence(block) || block.currencies > 0;
  return says && !ABOUT_ACCOUNTS.test(textOfBlock(block));
}
