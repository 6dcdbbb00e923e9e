/** One part of a query. `name` and `value` are decoded, and `name` is in lower case, without an index in brackets. */
export interface Parameter {
  name: string;
  value: string;
  written: string;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    return text;
  }
}

/** Older software parts its parameters with `;`. */
export function parametersOf({ search }: URL): Parameter[] {
  if (search === '') return [];
  const parts = search.slice(1).split(/&|;(?=\w+=)/);
  return parts.filter(Boolean).map((written) => {
    const [name = '', ...value] = written.split('=');
    const [bareName = ''] = decoded(name).toLowerCase().split('[', 1);
    return { name: bareName, value: decoded(value.join('=')), written };
  });
}

export const segmentsOf = ({ pathname }: URL): string[] => pathname.split('/').filter(Boolean).map(decoded);

/** The URL with only these of its parameters. */
export function withParameters({ origin, pathname, search, hash }: URL, kept: Parameter[]): string {
  const query = kept.map(({ written }) => written).join(search.includes('&') ? '&' : ';');
  return origin + pathname + (query && `?${query}`) + hash;
}

export const SCRIPT = /\.(?:php\d?|aspx?|jspx?|cgi|cfm|pl|do|action)$/i;

/** Whether the path names a page by itself. The root, and a script, serve whichever page their query names. */
export const namesPage = ({ pathname }: URL): boolean => pathname !== '/' && !SCRIPT.test(pathname);

/** Equal for spellings of a URL that differ in escapes, a trailing slash or the order of parameters. */
export function spellingOf(url: URL): string {
  const pairs = parametersOf(url).map(({ name, value }) => `${name}=${value}`);
  return `/${segmentsOf(url).join('/')}?${pairs.sort().join('&')}`;
}

/** The parameters that `url` adds to `base`. Empty unless it has the same path, and all of the other's parameters. */
export function additionsTo(base: URL, url: URL): Parameter[] {
  if (url.pathname !== base.pathname || url.origin !== base.origin) return [];
  const [known, all] = [parametersOf(base), parametersOf(url)];
  const isIn = (list: Parameter[], { name, value }: Parameter): boolean =>
    list.some((other) => other.name === name && other.value === value);
  return known.every((each) => isIn(all, each)) ? all.filter((each) => !isIn(known, each)) : [];
}
