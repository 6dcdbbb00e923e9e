/** Without the query, which may hold a password or a ticket. */
export const shown = ({ origin, pathname }: URL): string => (origin + pathname).slice(0, 200);

/** Parameters by which one script serves many pages. Any other may differ from one visit to the next. */
const NAMES_A_PAGE = /^(?:do|action|act|title|mode|view|option|page|route|r|q|module|controller|task|cmd|op)$/i;
/** These name a site in a request to its single sign-on. */
const SIGN_ON_PARAMETERS = ['SAMLRequest', 'client_id', 'wtrealm'];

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
    URL.parse(value)?.hostname === from.hostname || value === from.host || value === from.pathname + from.search;
  return SIGN_ON_PARAMETERS.some((name) => to.searchParams.has(name)) || [...to.searchParams.values()].some(leadsBack);
}
