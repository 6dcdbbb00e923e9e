const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const LANGUAGES = 'de de-AT fr es it pt nl sv da nb fi pl cs ro ru uk tr id'.split(' ');

const FORMATS = [
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  /(?<![\w.-])(?<year>\d{4})(?:[-/.]|[年년] ?)(?<month>\d\d?)(?:[-/.]|[月월] ?)(?<day>\d\d?)(?!\d)/,
  /\b(?<day>\d\d?)\. ?(?<month>\d\d?)\. ?(?<year>\d{4})\b/,
  // With slashes, only a day past the twelfth shows which number is the month.
  /\b(?<day>1[3-9]|[23]\d)\/(?<month>\d\d?)\/(?<year>\d{4})\b/,
  /\b(?<month>\d\d?)\/(?<day>1[3-9]|[23]\d)\/(?<year>\d{4})\b/,
  /\b(?<day>\d\d?)(?:st|nd|rd|th|er|\.)?[ -](?:de |of )?(?<month>\p{L}{3,12})\.?,?[ -](?:de )?(?<year>\d{4})\b/iu,
  /\b(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})\b/i,
];
const TIME =
  /^\d{4}-\d\d-\d\d[T ]((?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?) ?(?:(Z|UTC|GMT)|([+-][01]\d):?(\d\d))?$/;

/** An ISO 8601 date, with its time and zone if the page gave them that way. 03/04/2026 is ambiguous, and gives null. */
export function isoDate(source: string): string | null {
  const text = source.trim().slice(0, 100);
  if (!/\d{4}/.test(text)) return null;
  const found = FORMATS.map((format) => format.exec(text)?.groups).find(Boolean);
  if (!found) return null;
  const [year, day] = [Number(found.year), Number(found.day)];
  const month = Number(found.month) || monthNamed(found.month!.toLowerCase());
  const date = new Date(Date.UTC(year, month - 1, day));
  // Year 1 and 1970-01-01 are what templates print for "no date".
  if (year < 1000 || date.getTime() === 0 || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return null;
  const [, time, utc, hours, minutes] = TIME.exec(text) ?? [];
  return date.toISOString().slice(0, 10) + (time ? `T${time}${utc ? 'Z' : hours ? `${hours}:${minutes}` : ''}` : '');
}

let foreignMonths: string[] | undefined;

/** From 1 to 12 for a month's name or its start, and 0 for any other word. */
function monthNamed(word: string): number {
  const matches = (name: string): boolean => name.startsWith(word);
  if (MONTHS.some(matches)) return MONTHS.findIndex(matches) + 1;
  // The day is asked for too, since some languages decline the month after it.
  foreignMonths ??= LANGUAGES.flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    const partsOf = (month: number): Intl.DateTimeFormatPart[] => format.formatToParts(Date.UTC(2000, month));
    return MONTHS.map((_, month) =>
      partsOf(month)
        .find(({ type }) => type === 'month')!
        .value.toLowerCase(),
    );
  });
  return (foreignMonths.findIndex(matches) % 12) + 1;
}
