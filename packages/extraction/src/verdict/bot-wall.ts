import type { Element } from 'domhandler';
import { Landmark } from '../content/layout/landmarks.ts';
import { ownText } from '../content/nodes.ts';
import { CHALLENGE, CHALLENGE_TITLE } from './phrases/bot-wall.ts';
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
  ['Amazon', /\/errors\/validateCaptcha/],
];
const CAPTCHA_WIDGET = /\b(?:g-recaptcha|h-captcha|cf-turnstile)\b/;

/** The most prose that a wall has besides its notice, by how many signs of one the page shows. */
const ROOM = [0, 250, 1500, 1500];
const LONGEST_INLINE_SCRIPT = 20_000;

export function findBotWall(page: Reading): Verdict | null {
  if (page.prose > ROOM.at(-1)!) return null;
  const heading = page.headings().find((text) => CHALLENGE_TITLE.test(text));
  const notice = page.notices().find((one) => !(one.block.box.landmarks & Landmark.FOOTER) && says(one, CHALLENGE));
  const marked = page.findElement((element) => vendorOf(element) !== undefined);
  const signs = [heading, notice, marked].filter(Boolean).length;
  if (signs === 0) return findBareCaptcha(page);
  if (page.proseBesides(CHALLENGE) >= ROOM[signs]! || (!marked && !heading && asksForInput(page))) return null;
  const words = notice?.text ?? heading;
  const check = marked ? `a check for robots by ${vendorOf(marked)}` : 'a check for robots';
  return { outcome: 'bot_wall', reason: `The page is ${check}${words ? `: ${quote(words)}` : '.'}` };
}

function findBareCaptcha(page: Reading): Verdict | null {
  if (page.survey.boxes[0]!.length > ROOM[1]! || asksForInput(page)) return null;
  if (!page.findElement(({ attribs }) => CAPTCHA_WIDGET.test(attribs['class'] ?? ''))) return null;
  return { outcome: 'bot_wall', reason: 'The page holds a CAPTCHA and next to nothing else.' };
}

/** A CAPTCHA on a contact or login form guards the form, and not the page. */
function asksForInput(page: Reading): boolean {
  const isField = ({ name, attribs }: Element): boolean =>
    (name === 'textarea' && !attribs['name']?.includes('captcha')) ||
    /^(?:email|password)$/i.test(attribs['type'] ?? '');
  return page.findElement(isField) !== null;
}

function vendorOf(element: Element): string | undefined {
  const { id, src, action } = element.attribs;
  const code = element.name === 'script' ? ownText(element).slice(0, LONGEST_INLINE_SCRIPT) : undefined;
  for (const value of [id, src, action, code]) {
    const vendor = value && VENDORS.find(([, mark]) => mark.test(value));
    if (vendor) return vendor[0];
  }
  return undefined;
}
