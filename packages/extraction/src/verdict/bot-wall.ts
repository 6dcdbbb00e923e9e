import type { Element } from 'domhandler';
import { Landmark } from '../content/layout/landmarks.ts';
import { isHeading } from '../content/layout/tags.ts';
import { ownText } from '../content/nodes.ts';
import { ABOUT_THE_CHECK, CHALLENGE, CHALLENGE_TITLE, REFUSAL_TITLE, SUSPICION } from './phrases/bot-wall.ts';
import { says, type Reading } from './reading.ts';
import { quote, type Verdict } from './verdict.ts';

/** Marks of the challenge page itself. The scripts that these services add to ordinary pages are not among them. */
const VENDORS: [string, RegExp][] = [
  ['Cloudflare', /^(?:challenge-(?:form|stage|running)|cf-(?:browser-verification|challenge-running))$|_cf_chl_opt/],
  ['DataDome', /captcha-delivery\.com/],
  ['HUMAN', /^px-captcha$/],
  ['Imperva', /_Incapsula_Resource\?(?:SWUDNSAI|CWUDNSAI)/],
  ['AWS WAF', /gokuProps/],
  ['Akamai', /^sec-if-cpt-container$/],
  ['Anubis', /^anubis_challenge$/],
  ['Sucuri', /sucuri_cloudproxy_js/],
  ['Bunny', /\.bunny-shield\/.*challenge/],
  ['Imunify360', /^wsidchk-form$/],
  ['SiteGround', /\/\.well-known\/sgcaptcha/],
  ['Amazon', /\/errors\/validateCaptcha/],
];
const ANY_VENDOR = new RegExp(VENDORS.map(([, mark]) => mark.source).join('|'));
/** Ordinary pages carry these scripts too, so they count only where there is no page around them. */
const SENSORS = /_Incapsula_Resource|KPSDK|awswaf\.com|\/cdn-cgi\/challenge-platform\/|\/TSPD\/|bm-verify/;
const CAPTCHA = /captcha|cf-turnstile|geetest/i;

/** The most prose that a wall has besides its notice, by how many signs of one the page shows. */
const ROOM = [0, 250, 1500, 1500];
const MOST_HEADINGS = 3;
const LONGEST_INLINE_SCRIPT = 20_000;

export function findBotWall(page: Reading): Verdict | null {
  if (page.prose > ROOM.at(-1)!) return null;
  const headings = page.headings();
  const notices = page.notices().filter(({ block }) => !(block.box.landmarks & (Landmark.FOOTER | Landmark.ASIDE)));
  const heading = headings.find((text) => CHALLENGE_TITLE.test(text));
  // "Access denied" alone may be about permissions, and a word of robots alone may be about anything.
  const isRefusal = heading !== undefined || headings.some((text) => REFUSAL_TITLE.test(text));
  const notice =
    notices.find((one) => says(one, CHALLENGE)) ??
    (isRefusal ? page.ownNotices().find((one) => one.text !== heading && says(one, SUSPICION)) : undefined);
  const marked = page.findElement((element) => vendorOf(element) !== undefined);
  const signs = [heading, notice, marked].filter(Boolean).length;
  if (signs === 0) return findBareCheck(page);
  const prose = Math.min(
    page.proseBesides(CHALLENGE),
    isRefusal && notice ? page.proseBesides(ABOUT_THE_CHECK) : Infinity,
  );
  if (prose >= ROOM[signs]! || (!marked && !heading && asksForInput(page))) return null;
  // A wall is one message. A page of several sections, such as questions and answers, only speaks of one.
  if (signs === 1 && !marked && page.own().filter(({ box }) => isHeading(box.tag)).length > MOST_HEADINGS) return null;
  const words = notice?.text ?? heading;
  const check = marked ? `a check for robots by ${vendorOf(marked)}` : 'a check for robots';
  return { outcome: 'bot_wall', reason: `The page is ${check}${words ? `: ${quote(words)}` : '.'}` };
}

function findBareCheck(page: Reading): Verdict | null {
  const length = page.own().reduce((sum, block) => sum + block.length, 0);
  if (length > ROOM[1]!) return null;
  const isCaptcha = ({ name, attribs }: Element): boolean =>
    name !== 'script' && CAPTCHA.test(`${attribs['class'] ?? ''} ${attribs['id'] ?? ''} ${attribs['src'] ?? ''}`);
  if (page.elements().some(isCaptcha) && !asksForInput(page) && page.proseBesides(ABOUT_THE_CHECK) === 0) {
    return { outcome: 'bot_wall', reason: 'The page holds a CAPTCHA and next to nothing else.' };
  }
  const isSensor = (element: Element): boolean =>
    SENSORS.test(`${element.attribs['src'] ?? ''} ${codeOf(element) ?? ''}`);
  const scripts = page.survey.declarations.filter(({ name }) => name === 'script');
  if (length > 0 || !scripts.some(isSensor) || page.findElement(({ name }) => /^(?:div|main|img|a)$|-/.test(name)))
    return null;
  return { outcome: 'bot_wall', reason: 'The page holds nothing but a script that checks for robots.' };
}

/** A CAPTCHA on a contact, search or login form guards the form, and not the page. */
function asksForInput(page: Reading): boolean {
  const fields = page.elements().filter(({ name, attribs }) => {
    const isTyped =
      name === 'textarea' ||
      (name === 'input' && !/^(?:hidden|submit|button|checkbox|image)$/i.test(attribs['type'] ?? ''));
    return isTyped && !CAPTCHA.test(attribs['name'] ?? '');
  });
  // One plain field is for the CAPTCHA's answer.
  return (
    fields.length > 1 ||
    fields.some(({ name, attribs }) => name === 'textarea' || /^(?:email|password)$/i.test(attribs['type'] ?? ''))
  );
}

const codeOf = (element: Element): string | undefined =>
  element.name === 'script' ? ownText(element).slice(0, LONGEST_INLINE_SCRIPT) : undefined;

function vendorOf(element: Element): string | undefined {
  const { name, attribs } = element;
  const address = name === 'form' ? attribs['action'] : attribs['src'];
  return vendorIn(attribs['id']) ?? vendorIn(address) ?? vendorIn(codeOf(element));
}

function vendorIn(value: string | undefined): string | undefined {
  return value && ANY_VENDOR.test(value) ? VENDORS.find(([, mark]) => mark.test(value))![0] : undefined;
}
