import { invalidFields, messageOf, type CrawlOptions, type FieldError } from '@gleaner/schema';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { unescape } from 'node:querystring';
import { routeIn, routePathOf } from './routes.ts';
import { matchesWildcard } from './wildcard.ts';

/** Of all regular expressions together. Matching takes time in proportion, and `(…){1000}` multiplies it. */
const MAX_INSTRUCTIONS = 10_000;

interface Parts {
  url: string;
  path: string;
  pathAndQuery: string;
}
type Matcher = (parts: Parts) => boolean;

/** The URL as sent and, if that differs, as read: people write a filter as `/café/` or as `/caf%C3%A9/`. */
function spellingsOf(url: URL): Parts[] {
  const pathAndQuery = url.pathname + url.search;
  const sent: Parts = { url: url.origin + pathAndQuery, path: url.pathname, pathAndQuery };
  const spellings = [sent];
  const route = url.hash && routePathOf(url);
  // A hash route is a path too.
  if (route) spellings.push({ url: sent.url + routeIn(url.hash), path: route.split('?', 1)[0]!, pathAndQuery: route });
  return spellings.flatMap((parts) => (parts.pathAndQuery.includes('%') ? [parts, unescaped(parts)] : [parts]));
}

const unescaped = ({ url, path, pathAndQuery }: Parts): Parts => ({
  url: unescape(url),
  path: unescape(path),
  pathAndQuery: unescape(pathAndQuery),
});

/** A star matches anything, slashes included. A glob that spells out a scheme or a query is matched with them. */
function globMatcher(glob: string): Matcher {
  const part = /^(?:https?|http\*|\*):\/\//.test(glob) ? 'url' : glob.includes('?') ? 'pathAndQuery' : 'path';
  const rooted = part === 'url' || /^[/*]/.test(glob) ? glob : `${glob.includes('/') ? '/' : '*/'}${glob}`;
  // By convention a folder named `**` may also stand for no folder at all.
  const forms = [...new Set([rooted, rooted.replaceAll('/**/', '/')])].map((form) => form.split(/\*+/));
  return (parts) => forms.some((pieces) => matchesWildcard(pieces, parts[part]));
}

function filterMatcher(filter: string): Matcher {
  return filter.includes('*') ? globMatcher(filter) : ({ url }) => url.includes(filter);
}

async function patternMatchers(patterns: CrawlOptions['patterns']): Promise<Record<'include' | 'exclude', Matcher[]>> {
  if (patterns.include.length + patterns.exclude.length === 0) return { include: [], exclude: [] };
  const { RE2JS } = await import('re2js');
  const errors: FieldError[] = [];
  const matchers: Record<'include' | 'exclude', Matcher[]> = { include: [], exclude: [] };
  let instructions = 0;
  for (const list of ['include', 'exclude'] as const) {
    for (const [index, source] of patterns[list].entries()) {
      const field = `patterns.${list}[${index}]`;
      // One expression can take a tenth of a second to compile.
      await nextTurn();
      try {
        const expression = RE2JS.compile(source);
        instructions += expression.programSize();
        matchers[list].push((parts) => expression.test(parts[patterns.on]));
      } catch (error) {
        errors.push({ field, message: `must be a regular expression in RE2 syntax (${messageOf(error)})` });
      }
      if (instructions > MAX_INSTRUCTIONS) {
        const message = `makes the expressions too large: written out, with each repetition such as {100}, they may have about ${MAX_INSTRUCTIONS} characters in all`;
        throw invalidFields([...errors, { field, message }]);
      }
    }
  }
  if (errors.length > 0) throw invalidFields(errors);
  return matchers;
}

/** A link passes if it matches one entry of each include list that has any, and no exclude entry. */
export async function compileFilters(
  options: Pick<CrawlOptions, 'include' | 'exclude' | 'patterns'>,
): Promise<(url: URL) => boolean> {
  const patterns = await patternMatchers(options.patterns);
  const required = [options.include.map(filterMatcher), patterns.include].filter((list) => list.length > 0);
  const forbidden = [...options.exclude.map(filterMatcher), ...patterns.exclude];
  if (required.length + forbidden.length === 0) return () => true;
  return (url) => {
    const spellings = spellingsOf(url);
    const matches = (matcher: Matcher): boolean => spellings.some(matcher);
    return required.every((list) => list.some(matches)) && !forbidden.some(matches);
  };
}
