import type { Element } from 'domhandler';
import { FETCHES, FOLLOWS_SCROLLING, WRITES } from './code.ts';
import type { ScriptedPage } from './page.ts';

/** Gives the code of the page's scripts that may fill a box. */
export type FillerSearch = (box: Element) => string[];

const LONGEST_NAME = 100;
/** Room for a quote and the tag in `"section.fees"`. */
const LONGEST_LEAD = 20;

/** On a long page, only a script that fetches or follows the scrolling brings more than an ornament. */
export function fillerSearch({ scripts, isShort }: ScriptedPage): FillerSearch {
  const mayFill = (code: string): boolean =>
    (isShort || FETCHES.test(code) || FOLLOWS_SCROLLING.test(code)) && WRITES.test(code);
  let writers: string[] | undefined;
  // Boxes come in rows of one kind.
  const known = new Map<string, string[]>();
  return (box) => {
    const key = `${box.attribs['id']} ${box.attribs['class']}`;
    writers ??= scripts.inline.filter(mayFill);
    const fillers = known.get(key) ?? writers.filter((code) => names(code, box));
    known.set(key, fillers);
    return fillers;
  };
}

/** Whether the code finds the box by its id or its first class. */
export function names(code: string, { attribs }: Element): boolean {
  const id = attribs['id']?.slice(0, LONGEST_NAME);
  const first = attribs['class']?.trim().split(/\s/, 1)[0]!.slice(0, LONGEST_NAME);
  return (!!id && uses(code, id, isId)) || (!!first && uses(code, `.${first}`, isSelector));
}

type Use = (before: string, after: string) => boolean;

/** In quotes, or as the global variable that a browser makes of it. */
const isId: Use = (before, after) =>
  after === '.' ? !/[\w.]$/.test(before) : /["'` ]/.test(after) && /["'`#]$/.test(before);

const isSelector: Use = (before, after) => /["'`]/.test(after) && /["'`]\w*$/.test(before);

function uses(code: string, name: string, isUse: Use): boolean {
  for (let at = code.indexOf(name); at >= 0; at = code.indexOf(name, at + 1)) {
    if (isUse(code.slice(Math.max(0, at - LONGEST_LEAD), at), code.charAt(at + name.length))) return true;
  }
  return false;
}
