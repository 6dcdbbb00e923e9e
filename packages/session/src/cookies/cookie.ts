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
  const pairs = given.split(/;\s*/).filter(Boolean);
  const givenNames = new Set(pairs.map(nameIn));
  const sent = cookies.filter(({ name, yields }) => !(yields && givenNames.has(name)));
  const replaced = new Set(sent.map(({ name }) => name));
  const kept = pairs.filter((pair) => !replaced.has(nameIn(pair)));
  return [...kept, ...sent.map(({ name, value }) => (name ? `${name}=${value}` : value))].join('; ');
}

export const namesIn = (header = ''): string[] => header.split(/;\s*/).filter(Boolean).map(nameIn);

const nameIn = (pair: string): string => pair.split('=', 1)[0]!;
