/** The media type in lower case, without parameters; empty if there is none. */
export function mediaTypeOf(contentType: string | null): string {
  return (contentType ?? '').split(/[;,]/, 1)[0]!.trim().toLowerCase();
}

export function charsetOf(contentType: string | null): string | undefined {
  return /;\s*charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType ?? '')?.[1];
}

export function unsupportedReason(contentType: string | null): string {
  const type = mediaTypeOf(contentType).slice(0, 100);
  return `The body${type && `, served as ${type},`} is not HTML, text, JSON, XML, PDF, EPUB or an office document.`;
}
