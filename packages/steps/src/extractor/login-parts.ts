import type { Settings } from './settings.ts';
import { type Data, keysOf, lookUp, PLACEHOLDER } from './workflow-data.ts';

const AUTHORITY = /^(https?:\/\/)([^/?#\\]*)/i;
const HIDDEN = '***';

function replaceAt(data: Data, path: string, change: (text: string) => string): void {
  const text = String(lookUp(data, path, 'data'));
  if (change(text) === text) return;
  const keys = keysOf(path);
  const holder = keys.slice(0, -1).reduce((inner, key) => inner[key] as Data, data);
  holder[keys.at(-1)!] = change(text);
}

/** The template without its login. What its placeholders add to that login is taken out of `data`. */
function hideIn(template: string, data: Data): string {
  return template.trim().replace(AUTHORITY, (_all, scheme: string, authority: string) => {
    const hostStart = authority.lastIndexOf('@') + 1;
    const [login, host] = [authority.slice(0, hostStart), authority.slice(hostStart)];
    for (const [, path] of login.matchAll(PLACEHOLDER)) replaceAt(data, path!.trim(), () => HIDDEN);
    for (const [, path] of host.matchAll(PLACEHOLDER))
      replaceAt(data, path!.trim(), (text) => text.replace(/^[^/?#\\]*@/, ''));
    return scheme + host;
  });
}

/** Changes a valid request in place. A password that a placeholder fills in stands in no URL, and would be missed. */
export function hideLoginParts(request: unknown): void {
  const { data = {}, settings } = request as { data?: Data; settings: Partial<Settings> };
  if (settings.urls) settings.urls = settings.urls.map((url) => hideIn(url, data));
  if (settings.dynamicLink) settings.dynamicLink = hideIn(settings.dynamicLink, data);
}
