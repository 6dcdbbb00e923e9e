import { isSure, looseVerb, phraseVerb, wordsOf } from '@gleaner/urls/actions';
import type { Ask } from './types.ts';

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

const READS = setOf(
  'get list load more fetch find search query queries filter read show browse lookup results msearch',
);
const WRITES = setOf(`
  create new insert put write store save update set add submit send post edit upload register order checkout pay
  track tracking log logs event events collect analytics beacon ping hit visit seen viewed mark increment counter record
`);
/** Fields whose value says what to do. */
const COMMAND = /^(?:action|act|op|operation|operationname|cmd|command|method|task|do)$/;
const POSITION = /^(?:page|paged|pagenumber|pagenum|pageno|pageindex|offset|skip|start|from|limit|pagesize|perpage)$/;
const CURSOR = /cursor$|^(?:after|before|continuation|(?:next)?pagetoken|nexttoken)$/;
/** Fields that bring something to be kept. */
const CONTENT = /^(?:text|body|message|comment|content|email|password|event|events|rating|amount|quantity|qty)$/;
const GRAPHQL = /^\s*(?:#.*\n\s*)*(?:\{|(?:query|mutation|subscription|fragment)\b)/;
const GRAPHQL_WRITE = /(?:^|[}\n])\s*(?:mutation|subscription)\b\s*[\w({@]/;
const MAX_BODY_BYTES = 100_000;

type Field = [name: string, value: string];

/** Whether a control's label is a command. The title of a section may be about one, as "Delete a branch" is. */
export function labelActs(label: string, isTitle: boolean): boolean {
  return isTitle ? phraseVerb(label) === 'logOut' : phraseVerb(label) !== 'none' || isSure(looseVerb(label));
}

/**
 * Whether a request shows that it only asks for something. While a page loads, a request is sent unless it shows that it
 * acts. Once the page has been scrolled or pressed, Gleaner is the cause of it, so the proof is the other way round.
 */
export function onlyAsks({ url, method, body }: Pick<Ask, 'url' | 'method' | 'body'>): boolean {
  if (['GET', 'HEAD', 'OPTIONS'].includes(method)) return true;
  if (method !== 'POST' || (body?.length ?? 0) > MAX_BODY_BYTES) return false;
  const text = body?.toString() ?? '';
  const fields = [...url.searchParams, ...fieldsOf(text)].map(([name, value]): Field => [fold(name), value]);
  const documents = [text, ...fields.filter(([name]) => name === 'query').map(([, value]) => value)];
  const graphql = documents.filter((each) => GRAPHQL.test(each) && !/^\s*\{\s*["}]/.test(each));
  if (graphql.length > 0) return !graphql.some((each) => GRAPHQL_WRITE.test(each));

  const commands = fields.filter(([name]) => COMMAND.test(name)).map(([, value]) => value);
  const last = url.pathname.split('/').findLast((part) => /\p{L}/u.test(part)) ?? '';
  const names = [last, ...commands].map((name) => wordsOf(name).map((word) => word.toLowerCase()));
  // The first verb of a name rules it: `getOrder` reads, and `saveSearch` does not.
  const verbs = names.map((words) => words.find((word) => READS.has(word) || writes(word)) ?? '');
  if (verbs.some(writes) || fields.some(([name]) => CONTENT.test(name))) return false;
  return verbs.some((verb) => READS.has(verb)) || fields.some(isPaging);
}

const fold = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');
const writes = (word: string): boolean => WRITES.has(word) || phraseVerb(word) !== 'none';
const isPaging = ([name, value]: Field): boolean => CURSOR.test(name) || (POSITION.test(name) && /^\d+$/.test(value));

/** The fields of JSON at any depth, of a multipart body, or of a form. */
function fieldsOf(body: string): Field[] {
  if (body.startsWith('--'))
    return [...body.matchAll(/; name="([^"]*)"\r\n\r\n(.*)/g)].map(([, name, value]) => [name!, value!]);
  const fields: Field[] = [];
  try {
    JSON.parse(
      body,
      (name, value: unknown) => void fields.push([name, typeof value === 'object' ? '' : `${value as string}`]),
    );
    return fields;
  } catch {
    return [...new URLSearchParams(body)];
  }
}
