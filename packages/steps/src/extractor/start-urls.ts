import { escape } from 'node:querystring';
import { MAX_START_URLS } from '@gleaner/schema';
import { parseStartUrl } from '@gleaner/urls';
import type { Settings } from './settings.ts';
import { type Data, fill, isPath, lookUp, refuse } from './workflow-data.ts';

/** A value stays in the part of the URL where its placeholder stands: it starts no query, parameter or fragment. */
function escapeInUrl(text: string, before: string): string {
  if (/[?#]/.test(before)) return escape(Buffer.from(text).toString());
  return /^[^/]*\/\/[^/]*\//.test(before) ? text.replace(/[?#\\]/g, encodeURIComponent) : text;
}

function checked(url: unknown, field: string, subject = ''): string {
  if (typeof url !== 'string' || !/^\s*https?:\/\//i.test(url))
    refuse(field, `${subject}must be a URL that starts with http:// or https://`);
  const parsed = parseStartUrl(url);
  return 'error' in parsed ? refuse(field, `${subject}must be a valid URL. ${parsed.error}`) : url;
}

function dynamicUrls(link: string, data: Data): string[] {
  const field = 'settings.dynamicLink';
  const path = /^\$\{([^{}]*)\}$/.exec(link)?.[1]?.trim() ?? (isPath(link) ? link : undefined);
  if (path === undefined) return [checked(fill(link, data, field, escapeInUrl), field)];
  const value = lookUp(data, path, field);
  if (!Array.isArray(value)) return [checked(value, field, `\${${path}} `)];
  if (value.length === 0 || value.length > MAX_START_URLS)
    refuse(field, `\${${path}} must hold 1 to ${MAX_START_URLS} URLs, but holds ${value.length}`);
  return value.map((url, index) => checked(url, field, `\${${path}[${index}]} `));
}

export function startUrlsOf({ urlMode, urls, dynamicLink }: Settings, data: Data): string[] {
  if (urlMode === 'dynamic') return dynamicUrls(dynamicLink, data);
  return urls.map((url, index) => {
    const field = `settings.urls[${index}]`;
    return checked(fill(url, data, field, escapeInUrl), field);
  });
}
