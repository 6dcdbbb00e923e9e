const YEARS_AHEAD = 2;
const YEARS_BACK = 30;
/** A calendar is walked a step at a time, so a few closed years end it, and a page about 2045 is still read. */
const CLOSED_YEARS = 5;

const CALENDAR_WORD = '(?:[ck]alend[a-z]{1,5}|i?cal)';
const CALENDAR = new RegExp(`(?<![a-z])${CALENDAR_WORD}(?![a-z])`, 'i');
const SCHEDULE = /(?<![a-z])(?:events?|agenda|schedule|bookings?|availability|date|day|week|month|year)(?![a-z])/i;

/** Each finds a year. A date with a title after it names an article, so it must end its path or parameter. */
const DATES = [
  /[/=](\d{4})(?:[-/]|%2F)(?:0[1-9]|1[0-2]|W\d\d)(?:(?:[-/]|%2F)[0-3]\d)?(?:\.[a-z]+|\/)?(?:[?&]|$)/i,
  /[?&](?:[\w-]*[_-])?(?:year|yr)=(\d{4})(?:&|$)/i,
  /[?&][\w-]*(?:date|day|month)=(\d{4})(?:0[1-9]|1[0-2])(?:[0-3]\d)?(?:&|$)/i,
];
/** Spellings that are dates only where the URL speaks of a calendar: elsewhere they are as likely to be ids. */
const CALENDAR_DATES = [
  new RegExp(`${CALENDAR_WORD}/(\\d{4})(?:/[a-z\\d]{1,9}){0,2}/?(?:\\?|$)`, 'i'),
  /[/=](\d{4})[-/](?:0?[1-9]|1[0-2])(?:[-/][0-3]?\d)?\/?(?:[?&]|$)/,
  /[?&]y=(\d{4})(?:&|$)/,
  ...DATES,
];

/** Whether this is a calendar's page for a time so far off that only its "next" or "previous" link leads there. */
export function isFarCalendarPage(pathAndQuery: string): boolean {
  if (!/\d{4}/.test(pathAndQuery)) return false;
  const calendar = CALENDAR.test(pathAndQuery);
  return (calendar ? CALENDAR_DATES : DATES).some((date) => {
    const year = date.exec(pathAndQuery)?.[1];
    if (!year) return false;
    const ahead = Number(year) - new Date().getUTCFullYear();
    // Archives reach far back, so only an outright calendar is closed in the past.
    if (ahead <= YEARS_AHEAD) return calendar && ahead < -YEARS_BACK;
    return calendar || ahead <= YEARS_AHEAD + CLOSED_YEARS || SCHEDULE.test(pathAndQuery);
  });
}
