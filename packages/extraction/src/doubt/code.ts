// What a script's code shows of what it does.

export const WRITES =
  /innerHTML|textContent|innerText|append|insertAdjacent|replaceChildren|render|mount|\.(?:html|load|write)\(/i;
export const FETCHES = /\bfetch\(|XMLHttpRequest|\$\.(?:ajax|get|getJSON|post)\(|axios|\.load\(["'`]/;
export const FOLLOWS_SCROLLING = /IntersectionObserver|["']scroll["']|onscroll/;
export const AWAITS_READER = /click|submit|change|key(?:down|up|press)|top\s*!==?|!==?\s*(?:window\.)?top/i;

const LEAVES = /\blocation(?:\.href|\.pathname)?\s*=[^=]|\blocation\.(?:replace|assign)\(/;
const BRINGS_TEXT =
  /JSON\.parse|import\(|<(?:p|h\d|li|tr|article|section)[\s>]|createElement\(["'`](?:p|h\d|li|tr)["'`]/;
/** A longer script is likely to go elsewhere only in some case. */
const MAX_LEAVING_CHARS = 1500;

export const leavesAtOnce = (code: string): boolean =>
  code.length < MAX_LEAVING_CHARS && LEAVES.test(code) && !AWAITS_READER.test(code);

/** Whether a script may add to its page's text, or send the reader to other text. */
export const mayAddText = (code: string): boolean =>
  leavesAtOnce(code) || (WRITES.test(code) && (FETCHES.test(code) || BRINGS_TEXT.test(code)));
