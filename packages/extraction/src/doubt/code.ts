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

const fetchesAndWrites = (code: string): boolean => FETCHES.test(code) && WRITES.test(code);

/** What a script may be suspected of, and whether its code bears that out. */
export const DEEDS = {
  /** Or sends the reader to other text. */
  addsText: (code: string): boolean =>
    leavesAtOnce(code) || (WRITES.test(code) && (FETCHES.test(code) || BRINGS_TEXT.test(code))),
  loads: fetchesAndWrites,
  loadsOnScroll: (code: string): boolean => FOLLOWS_SCROLLING.test(code) && fetchesAndWrites(code),
};

export interface Suspects {
  urls: string[];
  deed: keyof typeof DEEDS;
}
