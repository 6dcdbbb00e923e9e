import { type CrawlRequestInput, invalidFields, SECRET_FIELDS } from '@gleaner/schema';
import { requireStartUrl } from '@gleaner/urls';
import type { SecretPlace } from './schema.ts';

/** These open any origin among the start URLs. A proxy and a webhook name their own address. */
const SENT_TO_SITES: readonly SecretPlace[] = ['headers', 'cookies', 'basicAuth', 'login', 'cookieFile'];

export interface Kept {
  request: CrawlRequestInput;
  missingSecrets: SecretPlace[];
}

export interface Edit {
  request?: CrawlRequestInput | undefined;
  removeSecrets?: SecretPlace[] | undefined;
}

/** The request after an edit. Nobody can read a secret back, so one that the edit does not mention stays. */
export function applyEdit(kept: Kept, { request: given, removeSecrets = [] }: Edit): Kept {
  const earlier = withoutSecrets(kept.request, removeSecrets);
  const missing = kept.missingSecrets.filter((place) => !removeSecrets.includes(place));
  if (!given) return { request: earlier, missingSecrets: missing };

  const carried = SECRET_FIELDS.filter((field) => given[field] === undefined && holdsSecret(earlier[field]));
  const [before, after] = [startUrls(earlier), startUrls(given)];
  const origins = new Set(before.map(({ origin }) => origin));
  const stranger = after.find(({ origin }) => !origins.has(origin));
  const leaking = carried.filter((field) => SENT_TO_SITES.includes(field));
  if (stranger && leaking.length > 0) {
    const message = `was not given for ${stranger.origin}; enter it again to send it there too, or remove it`;
    throw invalidFields(leaking.map((field) => ({ field: `request.${field}`, message })));
  }

  const secrets = Object.fromEntries(carried.map((field) => [field, earlier[field]]));
  const isGiven = (place: SecretPlace): boolean =>
    place === 'urls' ? after.some(hasLogin) : given[place] !== undefined;
  return {
    request: { ...given, ...secrets, urls: withLogins(given.urls, after, before) },
    missingSecrets: missing.filter((place) => !isGiven(place)),
  };
}

/** A bad URL is refused now, since nobody would be there to see it fail at night. */
function startUrls({ urls }: CrawlRequestInput): URL[] {
  return urls.map((text, index) => requireStartUrl(text, `request.urls[${index}]`));
}

export function secretsIn(request: CrawlRequestInput): SecretPlace[] {
  const fields = SECRET_FIELDS.filter((field) => holdsSecret(request[field]));
  return startUrls(request).some(hasLogin) ? ['urls', ...fields] : fields;
}

export function withoutSecrets(request: CrawlRequestInput, places: readonly SecretPlace[]): CrawlRequestInput {
  const rest = { ...request };
  for (const place of places) {
    if (place === 'urls')
      rest.urls = startUrls(request).map((url) => url.origin + url.pathname + url.search + url.hash);
    else delete rest[place];
  }
  return rest;
}

/** A login belongs to its origin, and stays with it unless the edit gives that origin another. */
function withLogins(texts: string[], urls: URL[], earlier: URL[]): string[] {
  const logins = new Map(earlier.filter(hasLogin).map((url) => [url.origin, url]));
  for (const { origin } of urls.filter(hasLogin)) logins.delete(origin);
  return urls.map((url, index) => {
    const login = logins.get(url.origin);
    if (!login) return texts[index]!;
    return Object.assign(new URL(url), { username: login.username, password: login.password }).href;
  });
}

const hasLogin = ({ username, password }: URL): boolean => username !== '' || password !== '';

const holdsSecret = (value: object | string | null | undefined): boolean =>
  typeof value === 'string' ? value !== '' : Object.keys(value ?? {}).length > 0;
