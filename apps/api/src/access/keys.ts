import { hash, timingSafeEqual } from 'node:crypto';

export interface Credential {
  key: string;
  /** A browser adds it to every request by itself, whichever page made the request. */
  ambient: boolean;
}

/** A bearer key (RFC 6750), or the password of a Basic login (RFC 7617); its user name if it has no password. */
export function credentialOf(authorization = ''): Credential | null {
  const [, scheme, value] = /^(bearer|basic) +(\S.*)$/i.exec(authorization) ?? [];
  if (!scheme || !value) return null;
  // Node reads headers as Latin-1, while a key that is typed into a terminal is sent as UTF-8.
  if (scheme.toLowerCase() === 'bearer') return { key: Buffer.from(value, 'latin1').toString(), ambient: false };
  const login = Buffer.from(value, 'base64').toString();
  const colon = login.indexOf(':');
  return { key: login.slice(colon + 1) || login.slice(0, colon), ambient: true };
}

const digest = (key: string): Buffer => hash('sha256', key, 'buffer');

/** Returns a function that gives a key's place in the list, or -1. Its time tells nothing about the listed keys. */
export function keyFinder(keys: string[]): (key: string) => number {
  const digests = keys.map(digest);
  return (key) => {
    const given = digest(key);
    return digests.map((known) => timingSafeEqual(known, given)).indexOf(true);
  };
}
