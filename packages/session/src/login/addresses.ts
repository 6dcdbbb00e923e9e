/** Without the query, which may hold a password or a ticket. */
export const shown = ({ origin, pathname }: URL): string => (origin + pathname).slice(0, 200);

/** Parameters by which one script serves many pages. Any other may differ from one visit to the next. */
const NAMES_A_PAGE = /^(?:do|action|act|title|mode|view|option|page|route|r|q|module|controller|task|cmd|op)$/i;
const NAMES_A_VIEW = /^(?:do|action|act|mode|view|format)$/i;
/** These name a site in a request to its single sign-on. */
const SIGN_ON_PARAMETERS = ['SAMLRequest', 'client_id', 'wtrealm'];
/** These say where a visitor came from, and send nobody back. */
const CREDITS = /^(?:utm_.*|ref|referr?er|source|src|via)$/i;

/** Equal for the addresses of one login page, wherever each is to lead afterwards. */
export function placeOf({ host, pathname, searchParams }: URL): string {
  const naming = [...searchParams]
    .filter(([name]) => NAMES_A_PAGE.test(name))
    .map(String)
    .sort();
  return `${host}${pathname.replace(/;.*|\/$/g, '')}?${naming.join('&')}`;
}

/** Whether the redirect tells its target how to send the visitor back. */
export function namesWayBack(to: URL, from: URL): boolean {
  const leadsBack = (value: string): boolean =>
    URL.parse(value)?.hostname === from.hostname || value === from.pathname + from.search;
  const isWayBack = ([name, value]: [string, string]): boolean => !CREDITS.test(name) && leadsBack(value);
  return SIGN_ON_PARAMETERS.some((name) => to.searchParams.has(name)) || [...to.searchParams].some(isWayBack);
}

const NAMES_LOGIN =
  /(?:^|[\W_])(?:log[_-]?[io]n|sign[_-]?[io]n|sso|saml2?|oauth2?|authorize|authenticate)(?:$|[\W_])|userlogin/i;
const NAMES_HANDSHAKE =
  /(?:^|[\W_])(?:auth|idp|cas|session|cookies?|bounce|gate|check|token|transit|handshake)|cookie/i;

/** Whether a page that redirects there is asking for a login. `places` are those on the way to the form. */
export const demandsLogin = (to: URL, from: URL, places: string[]): boolean =>
  places.includes(placeOf(to)) || NAMES_LOGIN.test(placeOf(to)) || (to.host !== from.host && namesWayBack(to, from));

/** Whether a redirect looks like the first of several that end where they began. */
export function mayComeBack(to: URL, from: URL, hasSetCookie: boolean): boolean {
  if (namesWayBack(to, from)) return true;
  if (to.pathname === from.pathname) return false;
  const isNamed = NAMES_HANDSHAKE.test(to.pathname) || NAMES_LOGIN.test(to.pathname);
  return isNamed && (hasSetCookie || to.pathname.split('/').length <= 2);
}

/** Equal for pages that one template is likely to have made. */
export function shapeOf(url: URL): string {
  const names = [...url.searchParams].map(([name, value]) => (NAMES_A_VIEW.test(name) ? `${name}=${value}` : name));
  return `${url.host}${url.pathname.replace(/[^/]+\/?$/, '').replace(/\d+/g, '0')}?${names.sort().join('&')}`;
}
