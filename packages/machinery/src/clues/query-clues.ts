import { isPaging } from '../paging.ts';
import { namesPage, type Parameter, withParameters } from '../query.ts';
import type { Clue, Strength } from './clue.ts';
import {
  ACTION_NAMES,
  COMMAND_NAMES,
  commandIn,
  COMMANDS,
  DATE_NAME,
  INDEX_FOLDER_NAMES,
  LIKELY_NAMES,
  LISTING_WORDS,
  normalized,
  ORDER_NAME,
  READING,
  SURE_COMMANDS,
  SURE_NAMES,
  WEAK_NAMES,
} from './words.ts';

const VERSION = /^(?:\d+(?:\.\d+)*|[\da-f]{7,64})$/;
const DATE = /^(?:19|20)\d\d(?:[-/]?W?\d\d?){0,2}$/;
const OFF = /^(?:0|no|false|off)$/i;

type Telling = Omit<Clue, 'base'>;

/** What each parameter suggests. */
export function queryClues(url: URL, parameters: Parameter[]): Clue[] {
  const tellings = parameters.map(tellingOf);
  const subject = parameters.filter((_, index) => !tellings[index]);
  const hasSubject = subject.length > 0 || namesPage(url);
  const isOnlyListed = subject.every(isPaging);

  return tellings.flatMap((telling): Clue[] => {
    // An article's URL may name its category too.
    if (!telling || (telling.role === 'listing' && telling.strength === 'weak' && !isOnlyListed && !telling.family))
      return [];
    const kept = parameters.filter((_, index) => tellings[index]?.role !== telling.role);
    const base = hasSubject || telling.family === 'orders' ? withParameters(url, kept) : undefined;
    // `index.php?action=print` may be a page about printing.
    const strength = hasSubject || telling.family ? telling.strength : weaker(telling.strength);
    return [{ ...telling, strength, base }];
  });
}

const weaker = (strength: Strength): Strength => (strength === 'sure' ? 'likely' : 'weak');

function tellingOf(parameter: Parameter): Telling | undefined {
  const { name, value } = parameter;
  if (COMMAND_NAMES.has(name)) return commandOf(parameter);
  if (INDEX_FOLDER_NAMES.has(name) && /^\D/.test(value))
    return { role: 'listing', strength: 'likely', text: `${name}=${value}` };
  if (name === 'redirect' && value === 'no') return { role: 'view', strength: 'sure', text: 'redirect=no' };

  const [word, text] = [normalized(name), `${name}=*`];
  const role = SURE_NAMES.get(word) ?? LIKELY_NAMES.get(word) ?? WEAK_NAMES.get(word);
  if (role === 'revision' && word !== 'diff' && !VERSION.test(value)) return undefined;
  if (role === 'view' && OFF.test(value)) return undefined;
  if (role) return { role, text, strength: SURE_NAMES.has(word) ? 'sure' : LIKELY_NAMES.has(word) ? 'likely' : 'weak' };

  if (ORDER_NAME.test(name)) return { role: 'view', strength: 'likely', text, family: 'orders' };
  if (DATE_NAME.test(name) && DATE.test(value)) return { role: 'listing', strength: 'weak', text, family: 'dates' };
  return LISTING_WORDS.has(word) ? { role: 'listing', strength: 'weak', text } : undefined;
}

function commandOf({ name, value }: Parameter): Telling | undefined {
  const [word, text] = [normalized(value), `${name}=${value}`];
  if (word === '') return { role: 'view', strength: 'weak', text, family: 'orders' };
  if (word === 'index' || word === 'sitemap') return { role: 'listing', strength: 'likely', text };
  if (word === 'grid' || word === 'list') return { role: 'view', strength: 'weak', text, family: 'orders' };
  const command = commandIn(value);
  if (command === undefined) {
    const isUnknown = ACTION_NAMES.has(name) && /^[a-z]+$/.test(word) && !READING.has(word);
    return isUnknown ? { role: 'tool', strength: 'weak', text } : undefined;
  }
  return { role: COMMANDS.get(command)!, text, strength: SURE_COMMANDS.has(word) ? 'sure' : 'likely' };
}
