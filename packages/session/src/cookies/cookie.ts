/** A cookie as it is stored and passed on. Its name and value hold bytes, as Node gives and takes them in headers. */
export interface SavedCookie {
  name: string;
  value: string;
  domain: string;
  /** It does not go to subdomains. */
  hostOnly: boolean;
  path: string;
  secure: boolean;
  httpOnly: boolean;
  /** Milliseconds since 1970, or null if it lasts as long as the crawl. A time that has passed deletes the cookie. */
  expires: number | null;
  /** `SameSite=None`: it also goes with requests that another site's page makes. */
  crossSite?: boolean | undefined;
  /** It was set by an origin that never saw the caller's cookie of this name, and so does not replace that. */
  yields?: boolean | undefined;
}

/** What a page keeps in the browser, where some sites have their token. */
export interface WebStorage {
  origin: string;
  local: [string, string][];
  session: [string, string][];
}

/** What makes a visitor known to a site. */
export interface Identity {
  cookies: SavedCookie[];
  storage: WebStorage[];
}

export const keyOf = ({ domain, path, name }: SavedCookie): string => `${domain};${path};${name}`;

export const isLive = ({ expires }: SavedCookie, now = Date.now()): boolean => expires === null || expires > now;

export const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

/** The Cookie header for these cookies, after the `given` one less those that they replace. */
export function cookieHeader(cookies: SavedCookie[], given = ''): string {
  const pairs = pairsIn(given);
  const givenNames = new Set(pairs.map(nameIn));
  const sent = cookies.filter(({ name, yields }) => !(yields && givenNames.has(name)));
  const replaced = new Set(sent.map(({ name }) => name));
  const kept = pairs.filter((pair) => !replaced.has(nameIn(pair)));
  return [...kept, ...sent.map(({ name, value }) => (name ? `${name}=${value}` : value))].join('; ');
}

/** One Cookie header of two. Where both have a name, the `later` stands. */
export function mergeCookies(earlier = '', later = ''): string {
  const replaced = namesIn(pairsIn(later));
  return [...pairsIn(earlier).filter((pair) => !replaced.includes(nameIn(pair))), ...pairsIn(later)].join('; ');
}

export const pairsIn = (header = ''): string[] => header.split(/;\s*/).filter(Boolean);

export const namesIn = (pairs: string[]): string[] => pairs.map(nameIn);

const nameIn = (pair: string): string => pair.split('=', 1)[0]!;

const PREFERENCE =
  /(?:^|[\W_])(?:lang(?:uage)?|locale|i18n|currency|country|region|theme|skin|style|template|mobile|useformat|view|layout|sort|order|per_?page|prefs)(?:$|[\W_])|(?:lang(?:uage)?|locale|culture)$/i;

export const isPreference = ({ name }: SavedCookie): boolean => PREFERENCE.test(name);

/** Whether the URL chose how the site is to look from now on, as the link to another language does. */
export function isChoice(cookie: SavedCookie, { search, searchParams, pathname }: URL, status: number): boolean {
  // Whatever its name, a cookie may repeat what the query chose: `settings=skin%3Ddark` for `?skin=dark`.
  const words = cookie.value.split(/%[\da-f]{2}|[=&,:|"]/i);
  for (const [name, value] of searchParams) {
    if (PREFERENCE.test(name) && /^\D./.test(value) && words.includes(value)) return true;
  }
  const isInPath = pathname.toLowerCase().split('/').includes(cookie.value.toLowerCase());
  return isPreference(cookie) && (search !== '' || isInPath || (status >= 300 && status < 400));
}

/** As the Chrome DevTools Protocol has it. */
interface ChromiumCookie extends Pick<SavedCookie, 'name' | 'value' | 'domain' | 'path' | 'secure' | 'httpOnly'> {
  /** Seconds, or -1 for a session's cookie. */
  expires: number;
  sameSite?: string;
}

export function fromChromium({ name, value, domain, path, secure, httpOnly, ...more }: ChromiumCookie): SavedCookie {
  return {
    name: asBytes(name),
    value: asBytes(value),
    domain: domain.replace(/^[.[]|\]$/g, ''),
    hostOnly: !domain.startsWith('.'),
    path,
    secure,
    httpOnly,
    expires: more.expires > 0 ? Math.round(more.expires * 1000) : null,
    crossSite: more.sameSite === 'None' || undefined,
  };
}

export function toChromium({
  name,
  value,
  domain,
  hostOnly,
  path,
  secure,
  httpOnly,
}: SavedCookie): Omit<ChromiumCookie, 'expires' | 'sameSite'> {
  const asText = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();
  return { name: asText(name), value: asText(value), domain: hostOnly ? domain : `.${domain}`, path, secure, httpOnly };
}
