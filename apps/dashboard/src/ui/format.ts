const LOCALE = 'en';

const whole = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 0 });
const rough = new Intl.NumberFormat(LOCALE, { maximumSignificantDigits: 2 });

export const count = (value: number): string => whole.format(value);

/** A rate: two digits of a small one, all of a large one. */
export const decimal = (value: number): string => (value < 10 ? rough : whole).format(value);

export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export function bytes(size: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(size, 1)) / 3), 4);
  return `${decimal(size / 1000 ** power)} ${['B', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

export function duration(ms: number): string {
  if (ms < 9950) return `${Math.round(Math.max(ms, 0) / 100) / 10} s`;
  const seconds = Math.round(ms / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (seconds < 60) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} days`;
}

const relative = new Intl.RelativeTimeFormat(LOCALE);
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "3 hours ago", for an offset from now. */
export function fromNow(ms: number): string {
  const unit = UNITS.find(([, size]) => Math.abs(ms) >= size);
  if (unit) return relative.format(Math.round(ms / unit[1]), unit[0]);
  return ms > 1000 ? 'within a minute' : 'just now';
}

/** Such as "Sun, 28 Mar 2027, 03:30 CEST", with the offset that the zone has on that day. */
export function dateTime(at: string, timeZone?: string): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  const time = { hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Date(at).toLocaleString('en-GB', { ...day, ...time, timeZone });
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const withoutScheme = (url: string): string => url.replace(/^https?:\/\//, '');

/** Whether a link from a site may be offered for a click. */
export const isWebUrl = (url: string): boolean => /^https?:\/\//i.test(url);
