import { GleanerError } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';

export interface Input {
  records: Record<string, unknown>[];
  /** The field that holds the URL, as the file spells it. */
  urlField: string;
}

/** The field to look for, and whether the user named it. */
export interface Wanted {
  name: string;
  named: boolean;
}

const MAX_LISTED = 20;

export function refuse(message: string): never {
  throw new GleanerError('invalid', message);
}

const plain = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\p{Cf}-]/gu, '');

/** Whether a header or key is the wanted one, but for letter case, spaces, hyphens and underscores. */
export function isWanted(name: string, wanted: Wanted): boolean {
  return plain(name) === plain(wanted.name);
}

/** A URL with its scheme, or else one that could be taken for a file's name or a product's, such as `Node.js`. */
export function urlStrength(value: unknown): 0 | 1 | 2 {
  if (typeof value !== 'string' || 'error' in parseStartUrl(value)) return 0;
  return /^\W*https?:\/\//i.test(value) ? 2 : 1;
}

/** The places in the rows that hold the surest URLs. */
export function urlPlaces<Place>(rows: [Place, unknown][][]): Place[] {
  const cells = rows.flat().map(([place, value]) => ({ place, strength: urlStrength(value) }));
  const best = cells.some(({ strength }) => strength === 2) ? 2 : 1;
  return [...new Set(cells.filter(({ strength }) => strength === best).map(({ place }) => place))];
}

export function listed(names: string[]): string {
  const shown = names.slice(0, MAX_LISTED).map((name) => JSON.stringify(name.slice(0, 60)));
  return shown.join(', ') + (names.length > MAX_LISTED ? ', …' : '');
}

/** The wanted one of the records' fields, or else the only one that holds URLs. */
export function chooseUrlField(names: string[], sample: Record<string, unknown>[], wanted: Wanted): string {
  if (names.includes(wanted.name)) return wanted.name;
  const matches = names.filter((name) => isWanted(name, wanted));
  const found = matches.length > 0 || wanted.named ? matches : urlPlaces(sample.map((row) => Object.entries(row)));
  if (found.length === 1) return found[0]!;
  if (found.length > 1) refuse(`the URLs may be in any of ${listed(found)}; choose one with --url-field`);
  refuse(`it has no field "${wanted.name}", only ${listed(names)}; name the one with the URLs with --url-field`);
}
