const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const FORMATS = [
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  /^(?<year>\d{4})[-/.年](?<month>\d\d?)[-/.月](?<day>\d\d?)(?!\d)/,
  /\b(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})\b/,
  /\b(?<day>\d\d?)(?:st|nd|rd|th|\.)? (?<month>[a-z]{3,9})\.?,? (?<year>\d{4})\b/i,
  /\b(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})\b/i,
];
const TIME =
  /^\d{4}-\d\d-\d\d[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?) ?(?:(Z|UTC|GMT)|([+-][01]\d):?(\d\d))?$/;

/** An ISO 8601 date, with its time and zone if the page gave them that way. 03/04/2026 is ambiguous, and gives null. */
export function isoDate(source: string): string | null {
  const text = source.trim().slice(0, 100);
  const found = FORMATS.map((format) => format.exec(text)?.groups).find(Boolean);
  if (!found) return null;
  const [year, day] = [Number(found.year), Number(found.day)];
  const month = Number(found.month) || MONTHS.findIndex((name) => name.startsWith(found.month!.toLowerCase())) + 1;
  const date = new Date(Date.UTC(year, month - 1, day));
  // Year 1 and 1970-01-01 are what templates print for "no date".
  if (year < 1000 || date.getTime() === 0 || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return null;
  const [, time, utc, hours, minutes] = TIME.exec(text) ?? [];
  return date.toISOString().slice(0, 10) + (time ? `T${time}${utc ? 'Z' : hours ? `${hours}:${minutes}` : ''}` : '');
}
