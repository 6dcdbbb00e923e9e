import { routePathOf } from '../routes.ts';
import { endsInBasket, isFile, type Path, readPath } from './path.ts';
import { type Query, readQuery } from './query.ts';
import { isSure, looseVerb, MAX_PHRASE_LENGTH, phraseVerb, type Verb } from './verbs.ts';
import { CREATING_SCRIPTS } from './words.ts';

export { isSure, looseVerb, MAX_PHRASE_LENGTH, phraseVerb };
export { wordsOf } from './verbs.ts';

/** What a page says about one of its links. */
export interface Anchor {
  /** Its text, or else its label. */
  text: string;
  /** A script is to send it with a method other than GET. */
  hasMethod: boolean;
  /** A script asks before following it. */
  confirms: boolean;
  nofollow: boolean;
}

/**
 * - `acts`: asking for the URL may change something, however it was found.
 * - `control`: this anchor acts, but its URL may be a page too, as a REST resource is for GET and for DELETE.
 * - `reads`: nothing shows that it acts.
 */
export type Effect = 'acts' | 'control' | 'reads';

const NO_ANCHOR: Anchor = { text: '', hasMethod: false, confirms: false, nofollow: false };
/** How a button is worded. A manual names a function as it is spelt: `remove`, `remove()`, `DELETE`. */
const BUTTON_TEXT = /^[^\p{L}]*(?:\p{Lu}\p{Ll}|\p{Lo})[^(]*$/u;
const LOG_OUT_FILE = /(?:log|sign)[_-]?o(?:ut|ff)\.html?$/i;
const GRAPHQL_MUTATION = /^\s*mutation\b/;
const MAX_BODY_CHARS = 1_000_000;

/** Whether a link that is written so could be more than a file to read. Most links of a manual cannot. */
export const mayAct = (reference: string): boolean =>
  !isFile(reference) || reference.includes('?') || LOG_OUT_FILE.test(reference);

/** Whether the anchor says anything that its URL does not. */
export const isTelling = ({ text, hasMethod, confirms, nofollow }: Anchor): boolean =>
  hasMethod || confirms || nofollow || phraseVerb(text) !== 'none';

/** What following a link does. A verb alone proves little, since pages are named after verbs too. */
export function effectOf(url: URL, anchor: Anchor = NO_ANCHOR): Effect {
  const route = url.hash && routePathOf(url);
  if (route && effectOf(new URL(url.origin + route), anchor) === 'acts') return 'acts';
  if (anchor === NO_ANCHOR && url.search === '' && !mayAct(url.pathname)) return 'reads';
  const query = readQuery(url.search);
  const paths = pathsOf(url, query);
  if (urlActs(url, paths, query) || hasActingToken(query, anchor)) return 'acts';
  if (anchor === NO_ANCHOR) return 'reads';
  if (paths.some((path) => anchorConfirms(anchor, path, query))) return 'acts';
  return isControl(anchor, paths[0]!, url) ? 'control' : 'reads';
}

/** Whether the URL itself is worded as a command, so that it is no page if any anchor shows it to act. */
export function hasVerb(url: URL): boolean {
  const query = readQuery(url.search);
  return (
    query.verb !== 'none' ||
    query.token !== 'none' ||
    pathsOf(url, query).some(({ verb }) => verb !== 'none') ||
    effectOf(url) === 'acts'
  );
}

/** What a request of a page's script does. Scripts also read by POST, and send their tokens with every request. */
export function effectOfRequest(url: URL, method: string, body = ''): Effect {
  const isPosted = method === 'POST';
  if (!isPosted && !['GET', 'HEAD', 'OPTIONS'].includes(method)) return 'control';
  const query = readQuery(url.search);
  const paths = pathsOf(url, query);
  if (urlActs(url, paths, query.verb === 'mayChange' ? { ...query, token: 'none' } : query)) return 'acts';
  if (!isPosted) return 'reads';
  const isCommand = ({ verb, id, changesBasket }: Path): boolean =>
    isSure(verb) || changesBasket || (verb === 'mayChange' && id === 'before');
  return paths.some(isCommand) || bodyActs(body) ? 'control' : 'reads';
}

function pathsOf({ pathname, hostname }: URL, { routes }: Query): Path[] {
  const own = readPath(pathname, hostname);
  const routed = routes.map((route) => readPath(`/${route}`, hostname));
  return [own, ...routed.map((path) => ({ ...path, isManual: path.isManual || own.isManual }))];
}

function urlActs({ pathname }: URL, paths: Path[], query: Query): boolean {
  if (query.orders || CREATING_SCRIPTS.some((script) => pathname.endsWith(script))) return true;
  if (query.mayOrder && !paths[0]!.isManual) return true;
  if (query.verb !== 'none' && query.command !== 'reads') {
    if (query.token !== 'none' || [pathname, ...query.routes].some(endsInBasket)) return true;
  }
  return paths.some((path) => pathActs(path, query));
}

function pathActs(path: Path, query: Query): boolean {
  const { verb, anyVerb, kind, id } = path;
  // Files are handed out under signed URLs, whatever they are called.
  const isGuarded = query.token !== 'none' && (kind !== 'file' || query.token !== 'secret');
  if (isGuarded && (verb !== 'none' || isSure(anyVerb) || (anyVerb !== 'none' && id !== 'none'))) {
    // A link that shares an article or a video has a secret too.
    const namesArticle = verb === 'none' ? kind === 'route' && !query.hasId : path.isManual && !isSure(verb);
    const isShared = query.token === 'secret' && id === 'none' && namesArticle;
    if (!isShared) return true;
  }
  if (path.isManual) return false;
  if (verb === 'logOut') return kind !== 'file' || path.depth === 1 || path.isPersonal;
  if (kind === 'file') return false;
  if (path.changesBasket) return true;
  if (kind === 'script' && isSure(anyVerb) && query.hasId) return true;
  return verb === 'change' && (query.hasId || (path.isBare && (id !== 'none' || path.isPersonal)));
}

/** A token against forgery guards a change, whatever that is called; but some sites put theirs on every link. */
function hasActingToken({ token, command }: Query, { text, nofollow }: Anchor): boolean {
  if (token === 'none' || command === 'reads') return false;
  if (token === 'actionOnly' || phraseVerb(text) !== 'none') return true;
  return token === 'forgery' && (command === 'other' || nofollow);
}

/** The URL has a verb, and the anchor shows that it is meant as one. */
function anchorConfirms({ text, hasMethod, confirms, nofollow }: Anchor, path: Path, query: Query): boolean {
  const { verb, id } = path;
  const said: Verb = phraseVerb(text);
  if (query.verb !== 'none' && (hasMethod || confirms || said !== 'none')) return true;
  if (verb === 'none') return (hasMethod || confirms) && isSure(path.anyVerb) && !path.isManual;
  if (confirms || (hasMethod && (nofollow || !path.isManual))) return true;
  if (path.kind === 'file') return false;

  const hasObject = id === 'before' || query.hasId;
  const isButton = said !== 'none' && BUTTON_TEXT.test(text);
  if (path.isManual) return (hasObject || id === 'after') && path.isBare && (nofollow || (isButton && hasObject));
  if (verb === 'mayChange') return (nofollow && (hasObject || said !== 'none')) || (hasObject && said !== 'none');
  return nofollow || (said !== 'none' && id !== 'none') || (isButton && path.depth > 1 && !path.isApi);
}

/** The anchor acts, though its URL does not say so. */
function isControl({ text, hasMethod, confirms, nofollow }: Anchor, path: Path, url: URL): boolean {
  const said = phraseVerb(text);
  // A manual may mark the link to each endpoint's page with its method.
  if (hasMethod) return !path.isManual || nofollow || confirms || said !== 'none' || path.id !== 'none';
  if (confirms) return looseVerb(text) !== 'none';
  if (path.isManual || path.kind === 'file' || url.hash !== '') return false;
  if (nofollow && isSure(said)) return true;
  const isAboutIt = /(?:log|sign)(?:g?ing)?[_-]?out/i.test(url.pathname) && path.kind === 'route';
  return said === 'logOut' && BUTTON_TEXT.test(text) && !isAboutIt;
}

/** A form or JSON object with a command among its fields, or a GraphQL mutation, alone or in a batch. */
function bodyActs(body: string): boolean {
  if (body.length > MAX_BODY_CHARS) return false;
  const orders = (fields: string): boolean => {
    const query = readQuery(fields);
    return query.orders || query.mayOrder;
  };
  if (!/^\s*[[{]/.test(body)) return GRAPHQL_MUTATION.test(body) || orders(body);
  return objectsIn(body).some((object) => {
    const fields = Object.entries(object).filter((field): field is [string, string] => typeof field[1] === 'string');
    const isMutation = fields.some(([name, value]) => name === 'query' && GRAPHQL_MUTATION.test(value));
    return isMutation || orders(new URLSearchParams(fields).toString());
  });
}

function objectsIn(json: string): object[] {
  try {
    return [JSON.parse(json) as unknown].flat().filter((value) => typeof value === 'object' && value !== null);
  } catch {
    return [];
  }
}
