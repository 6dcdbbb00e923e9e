import { Landmark } from '../content/layout/landmarks.ts';
import { isHeading } from '../content/layout/tags.ts';
import { textOfBlock } from '../content/nodes.ts';
import { BREAKS_OFF, findGate, TEASER } from './gate.ts';
import { buttonLabel, findLoginForms, isPassword, isTextField } from './login-form.ts';
import { describeLoginPage } from './login-page.ts';
import { LOG_IN_HEADING } from './phrases/login-names.ts';
import {
  ABOUT_ACCOUNTS,
  FOR_AN_EXTRA,
  LOG_IN_DEMAND,
  LOG_IN_TO_READ,
  LOG_IN_WITH,
  NEW_ACCOUNT,
} from './phrases/login.ts';
import { says, type Notice, type Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

/** In letters. A demand under a longer text withholds nothing, unless the text breaks off. */
const LONGEST_PREVIEW = 2000;
/** A page that calls itself a login may also say why one should join. */
const MOST_PROSE = 1500;
/** Labels that have nothing to do with accounts, on a login page that does not call itself one. */
const MOST_BESIDE_FORM = 30;
const MOST_LINKS = 12;

const required = (reason: string): Verdict => ({ outcome: 'login_required', reason });

export function findLogin(page: Reading): Verdict | null {
  const gate = findGate(page, LOG_IN_TO_READ, ({ text }) => !FOR_AN_EXTRA.test(text));
  if (gate && endsPreview(page, gate)) return required(`The page asks for a login: ${quote(gate.text)}`);
  const description = describeLoginPage(page);
  if (description) return required(description);
  if (page.prose >= MOST_PROSE) return null;

  const headings = page.headings().filter((text) => text.length < 60);
  // A login form that was not found to be the page's subject is a box, and its heading is not the page's.
  const names = findLoginForms(page).length > 0 ? page.titleParts() : headings;
  const heading = names.find((text) => LOG_IN_HEADING.test(text));
  if (heading && offersWayIn(page)) return required(`The page is a login form, headed ${quote(heading)}.`);

  if (page.prose >= TEASER || !saysNothingElse(page)) return null;
  const demand = page.ownNotices().find((notice) => says(notice, LOG_IN_DEMAND) && !FOR_AN_EXTRA.test(notice.text));
  // Instructions for logging in make the same demands, in a list.
  if (demand && !(demand.block.box.landmarks & Landmark.LIST))
    return required(`The page asks for a login: ${quote(demand.text)}`);
  if (!page.elements().some(isPassword) || headings.some((text) => NEW_ACCOUNT.test(text))) return null;
  return required('The page holds a password form and next to nothing else.');
}

/** Publishers send their gate with every article, and show it to those who have read their share. */
function endsPreview({ survey: { blocks }, kept }: Reading, gate: Notice): boolean {
  const text = blocks.slice(0, gate.index).filter((block, index) => kept[index] && block.linkLength < block.length);
  const length = text.reduce((sum, block) => sum + block.proseLength, 0);
  return length <= LONGEST_PREVIEW || BREAKS_OFF.test(textOfBlock(text.at(-1)!).trim());
}

/** Some sites ask for the name first, some send a code, and some leave it all to another site. */
function offersWayIn(page: Reading): boolean {
  const prose = page.proseBesides(ABOUT_ACCOUNTS);
  if (prose >= TEASER) return false;
  const hasField = page.elements().some(isTextField);
  const hasButton = page.elements().some((element) => LOG_IN_HEADING.test(buttonLabel(element) ?? ''));
  if (prose >= TEASER / 2) return hasField && hasButton && !page.elements().some(isPassword);
  if (hasField || page.elements().some(isPassword)) return true;
  if (page.own().every(({ box }) => isHeading(box.tag))) return page.findElement(isPassword) !== null;
  return page.notices().some(({ text, block }) => block.linkLength + block.controlLength > 0 && LOG_IN_WITH.test(text));
}

/** Whether all of the page's own text is about accounts, but for its heading and a few labels. */
function saysNothingElse(page: Reading): boolean {
  const isOther = ({ text, block: { box, length, linkLength } }: Notice): boolean =>
    !(box.landmarks & Landmark.FORM && length < MOST_BESIDE_FORM) &&
    linkLength < length &&
    !isHeading(box.tag) &&
    !ABOUT_ACCOUNTS.test(text);
  const others = page.ownNotices().filter(isOther);
  // A list of links is content, where a login page has a few that stand alone.
  const listed = page
    .own()
    .filter(({ box, links }) => links > 0 && box.landmarks & Landmark.LIST && !(box.landmarks & Landmark.FORM));
  const links = page.own().reduce((sum, block) => sum + block.links, 0);
  return (
    page.proseBesides(ABOUT_ACCOUNTS) === 0 &&
    links <= MOST_LINKS &&
    listed.every((block) => ABOUT_ACCOUNTS.test(textOfBlock(block))) &&
    others.every(({ text, block }) => block.currencies === 0 && !/[.。]$/.test(text)) &&
    others.reduce((sum, { block }) => sum + block.length, 0) <= MOST_BESIDE_FORM
  );
}
