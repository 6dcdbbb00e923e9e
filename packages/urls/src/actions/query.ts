import { fold, isSure, looseVerb, phraseVerb, setOf, surest, type Verb, wordsOf } from './verbs.ts';
import { COMMAND_PARAMETERS, COMMANDS, MODE_PARAMETERS, READS, ROUTE_PARAMETERS } from './words.ts';

/** What a URL's parameters, or a posted form's fields, say about acting. */
export interface Query {
  /** A parameter orders a change: `action=delete`, `add-to-cart=5`. */
  orders: boolean;
  /** The same by a parameter that a manual may use too: `method=delete`. */
  mayOrder: boolean;
  /** Whether it has a command parameter, and whether that only reads. */
  command: 'none' | 'reads' | 'other';
  /** The surest verb among its names and commands. */
  verb: Verb;
  /** `actionOnly` tokens are those that their software puts on nothing but links that act. */
  token: 'none' | 'secret' | 'forgery' | 'actionOnly';
  hasId: boolean;
  /** Values that stand for the path. */
  routes: string[];
}

const [IS_COMMAND, IS_MODE, IS_ROUTE] = [
  new Set(COMMAND_PARAMETERS),
  new Set(MODE_PARAMETERS),
  new Set(ROUTE_PARAMETERS),
];
const [ACTING_COMMANDS, READING_COMMANDS] = [setOf(COMMANDS), setOf(READS)];

/** WordPress, Moodle, DokuWiki, Atlassian, Magento, Rails and MyBB; and Joomla, whose token is the name. */
const ACTION_TOKEN = /^(?:_\w*nonce|sesskey|sectok|atl_token|form_?key|authenticity_token|my_post_key|[\da-f]{32})$/;
const FORGERY_TOKEN = /csrf|xsrf|nonce|verificationtoken|securitytoken|^_token$/;
const SECRET = /(?:token|hash|signature|secret)$|^(?:key|auth|sig|code|tok|sesc|h)$/;
const MIN_SECRET_LENGTH = 4;
const ID_NAME = /(?:^|[_-])id(?:$|[_-])|^[a-z]?id$|[a-z]I[dD]$|^(?:item|product|post|user|file|name|email)$/;
/** MediaWiki's special pages are commands, unlike its other titles. */
const SPECIAL_PAGE = /^(?:sp[eé][cz]ial|especial|speciaal|specjalna|служебная|特別|特殊)e?:/i;

export const isSpecialPage = (title: string): boolean => SPECIAL_PAGE.test(title);

const NO_QUERY: Query = {
  orders: false,
  mayOrder: false,
  command: 'none',
  verb: 'none',
  token: 'none',
  hasId: false,
  routes: [],
};

export function readQuery(search: string): Query {
  if (search === '') return NO_QUERY;
  const query: Query = { ...NO_QUERY, routes: [] };
  for (const [written, given] of new URLSearchParams(search.replaceAll(';', '&'))) {
    // PHP takes `do[save]=1` as a command too, and `tx_shop[action]=delete` holds one.
    const [outer = '', inner = ''] = written.toLowerCase().split(/[[\]]/);
    const [name, value] = IS_COMMAND.has(outer) ? [outer, inner || given] : [inner || outer, given];
    if (IS_COMMAND.has(name) || name.endsWith('_action') || name.endsWith('-action')) readCommand(query, value);
    else if (IS_MODE.has(name)) readMode(query, value);
    else if (isRoute(name, value)) query.routes.push(value);
    else readOther(query, name, value);
    query.hasId ||= value !== '' && !IS_ROUTE.has(name) && (ID_NAME.test(written) || /^\d+$/.test(value));
  }
  return query;
}

const isRoute = (name: string, value: string): boolean =>
  IS_ROUTE.has(name) || (name === 'q' && /^[\w-]+\/[\w/-]+$/.test(value)) || (name === 'title' && isSpecialPage(value));

function readCommand(query: Query, value: string): void {
  if (value === '') return;
  if (READING_COMMANDS.has(fold(wordsOf(value)[0] ?? ''))) {
    if (query.command === 'none') query.command = 'reads';
    return;
  }
  const verb = looseVerb(value);
  query.command = 'other';
  query.orders ||= isSure(verb) || ACTING_COMMANDS.has(fold(value));
  query.verb = surest([query.verb, verb]);
}

function readMode(query: Query, value: string): void {
  const verb = phraseVerb(value);
  query.mayOrder ||= isSure(verb);
  query.verb = surest([query.verb, verb]);
}

function readOther(query: Query, name: string, value: string): void {
  if (value !== '' && ACTION_TOKEN.test(name)) query.token = 'actionOnly';
  else if (value !== '' && FORGERY_TOKEN.test(name) && query.token !== 'actionOnly') query.token = 'forgery';
  else if (value.length >= MIN_SECRET_LENGTH && SECRET.test(name) && query.token === 'none') query.token = 'secret';
  if (value === '0' || value === 'false') return;
  const verb = phraseVerb(name);
  query.orders ||= isSure(verb);
  // These two page through a list far more often than they act.
  if (name !== 'start' && name !== 'stop') query.verb = surest([query.verb, verb]);
}
