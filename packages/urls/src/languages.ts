/** Languages that sites are translated into, less the codes that as often stand for something else. */
const CLEAR = new Set(
  `ar az bg bn da de el en es et fa fi fr he hi hu hy ja jp ka kk ko kr lt lv mk nb nl nn pt ro ru sk sl sq sr sv th tr ua
  ur uz vi zh`.split(/\s+/),
);
/** Such as `/it/` for a department and `/id/` before a number. They count only with a region, or as a parameter's value. */
const UNCLEAR = new Set('af be bs ca cs cy eu ga gl hr id is it ml mr ms my no pl sw ta te tl uk'.split(' '));
/** Sites name these by their country. */
const ALIASES: Record<string, string> = { jp: 'ja', kr: 'ko', ua: 'uk', nb: 'no', nn: 'no' };
const TAG = /^([a-z]{2})(?:[-_]([a-z]{2}|hans|hant|latn|419))?$/;
const PARAMETERS = ['lang', 'language', 'locale', 'hl', 'lng', 'uselang', 'setlang'];
/** A language is one of a path's first folders, as in `/docs/v2/de/`. */
const LEADING_FOLDERS = 3;

function tagOf(text: string, isSure: boolean): string | undefined {
  const [tag, language, region] = TAG.exec(text.toLowerCase()) ?? [];
  const isLanguage = CLEAR.has(language!) || (UNCLEAR.has(language!) && (isSure || region !== undefined));
  return isLanguage ? tag : undefined;
}

/** The language that a URL names, by a parameter, a folder, a file's extension or a subdomain. `chosen` are never in doubt. */
export function languageOf({ hostname, pathname, search, searchParams }: URL, chosen: string[]): string | undefined {
  const values = search ? PARAMETERS.flatMap((name) => searchParams.getAll(name)) : [];
  const folders = pathname.split('/').slice(1, 1 + LEADING_FOLDERS);
  const extension = /\.([\w-]+)\.html?$/.exec(pathname)?.[1] ?? '';
  const labels = hostname.split('.');
  const places = [...folders, extension, labels.length > 2 ? labels[0]! : ''];
  const tags = [
    ...values.map((value) => tagOf(value, true)),
    ...places.map((place) => tagOf(place, isChosen(place, chosen))),
  ];
  return tags.find((tag) => tag !== undefined);
}

/** `pt` takes `pt-BR`, and `pt-BR` takes `pt` but not `pt-PT`. */
export function isChosen(tag: string, chosen: string[]): boolean {
  const partsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .split(/[-_]/)
      .map((part, index) => (index === 0 && ALIASES[part]) || part);
  const [language, region] = partsOf(tag);
  return chosen
    .map(partsOf)
    .some(([wanted, wantedRegion]) => wanted === language && (!region || !wantedRegion || region === wantedRegion));
}
