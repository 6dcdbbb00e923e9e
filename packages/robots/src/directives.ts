import { ownToken } from './product-token.ts';

const MAX_TEXT_LENGTH = 4096;
const MAX_TAGS = 32;
const MAX_DIRECTIVES = 32;
const MAX_DIRECTIVE_LENGTH = 100;
/** In a header, any other word before a colon names a crawler. */
const TAKES_VALUE = /^(?:max-[a-z-]+|unavailable[_-]after) ?:/;
const AGENT_PREFIX = /^([a-z*][\w*./-]*) ?: ?/;

/** Splits at commas, but for the one that follows the weekday in a date. */
function itemsOf(text: string): string[] {
  return text
    .slice(0, MAX_TEXT_LENGTH)
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .split(/[,;](?<!after ?: ?[a-z]{3,9},)/)
    .map((item) => item.trim());
}

/** A crawler's name holds until the next name or the end of the line. */
function headerItems(line: string, token: string): string[] {
  let applies = true;
  return itemsOf(line).flatMap((item) => {
    const [prefix = '', agent] = (TAKES_VALUE.test(item) ? null : AGENT_PREFIX.exec(item)) ?? [];
    if (agent) applies = agent === '*' || agent === 'robots' || ownToken(agent) === token;
    return applies ? item.slice(prefix.length) : [];
  });
}

/**
 * The directives of X-Robots-Tag and of meta tags that address all robots or ours: in lower case, each once, with
 * `none` spelled out. Give repeated headers as an array, since joining them blurs whom each addresses.
 */
export function robotsDirectives(
  userAgent: string,
  header: string | string[] | undefined,
  tags: readonly { name: string; content: string }[],
): string[] {
  if (!header && tags.length === 0) return [];
  const token = ownToken(userAgent);
  const ours = tags.filter(({ name }) => ['robots', token].includes(name.trim().toLowerCase()));
  const directives = [
    ...[header ?? []].flat().flatMap((line) => headerItems(line, token)),
    ...ours.slice(0, MAX_TAGS).flatMap(({ content }) => itemsOf(content)),
  ]
    // Authors often leave out the commas.
    .flatMap((item) => (TAKES_VALUE.test(item) ? item.replace(/ ?: ?/, ':') : item.split(' ')))
    .flatMap((item) => (item === 'none' ? ['noindex', 'nofollow'] : item))
    .filter((item) => item && item.length <= MAX_DIRECTIVE_LENGTH);
  return [...new Set(directives)].filter((item, index) => index < MAX_DIRECTIVES || /^no(?:index|follow)$/.test(item));
}
