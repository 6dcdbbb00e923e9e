import { type Parameter, parametersOf, withParameters } from './query.ts';

const SESSION_NAME = /^(?:phpsessid|jsessionid|aspsessionid\w*|oscsid|zenid|cfid|cftoken)$/;
/** These may also name a story or a talk. */
const MAYBE_SESSION_NAME = /^(?:s|sid|sess|sessid|session|session_?id)$/;
const TOKEN = /^(?=.*\d)(?=.*[a-z])[\w,-]{8,}$/i;
const IN_PATH = /;jsessionid=[^?#/]*/i;
const MAY_HAVE_ONE = /[?&;](?:\w*s(?:ess\w*|id)?|zenid|cfid|cftoken)=/i;

/**
 * A page's links without the session id that it put on them, which would make each a new URL at every visit. A name that
 * says little counts only if different links have the same token under it.
 */
export function withoutSessions(links: string[]): string[] {
  const suspects = links.filter((link) => MAY_HAVE_ONE.test(link));
  if (suspects.length === 0) return links;

  const urls = new Map(suspects.map((link) => [link, new URL(link.replace(IN_PATH, ''))]));
  const uses = new Map<string, number>();
  for (const url of urls.values())
    for (const { written } of parametersOf(url)) uses.set(written, (uses.get(written) ?? 0) + 1);
  const isSession = ({ name, value, written }: Parameter): boolean =>
    SESSION_NAME.test(name) ||
    (MAYBE_SESSION_NAME.test(name) && TOKEN.test(value) && uses.get(written)! >= Math.max(2, links.length / 2));

  return links.map((link) => {
    const url = urls.get(link);
    if (!url) return link;
    const parameters = parametersOf(url);
    const kept = parameters.filter((parameter) => !isSession(parameter));
    return kept.length === parameters.length ? url.href : withParameters(url, kept);
  });
}
