/** The absolute URL, or null if there is none. */
export function resolveUrl(reference: string, base: string | undefined): string | null {
  return URL.parse(reference, base)?.href ?? null;
}

/** The absolute URL, if it is http or https. */
export function resolveHttpUrl(reference: string, base: string): string | null {
  const url = resolveUrl(reference, base);
  return url?.startsWith('http:') || url?.startsWith('https:') ? url : null;
}
