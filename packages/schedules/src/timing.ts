import { type FieldError, invalidFields, messageOf } from '@gleaner/schema';
import { CronDate, CronExpressionParser } from 'cron-parser';

export interface Timing {
  cron: string;
  timezone: string;
}

const HOUR_MS = 3_600_000;
const LONGEST_SHIFT_MS = 2 * HOUR_MS;
const EXAMPLE = 'such as "0 3 * * *" (minute, hour, day of month, month, day of week)';

/** The next `count` ticks after `now`, in ms. BullMQ works them out with the same library. */
export function nextTicks({ cron, timezone }: Timing, now: number, count: number): number[] {
  // A time that summer time skips comes an hour late, but the parser sees that only when it counts from before the jump.
  const setForwardMs = offsetAt(now, timezone) - offsetAt(now - HOUR_MS, timezone);
  const from = setForwardMs > 0 && hasSetHours(cron) ? now - HOUR_MS : now;
  const expression = CronExpressionParser.parse(cron, { tz: timezone, currentDate: new Date(from) });
  const ticks: number[] = [];
  while (ticks.length < count) {
    const tick = expression.take(1)[0]?.getTime();
    if (tick === undefined) break;
    if (tick > now && !isEcho({ cron, timezone }, tick)) ticks.push(tick);
  }
  return ticks;
}

/**
 * Whether a tick at a set hour comes for the second time, because daylight saving time has just ended. The parser
 * passes over such a tick only when it counts from before the first.
 */
export function isEcho({ cron, timezone }: Timing, tick: number): boolean {
  const offset = offsetAt(tick, timezone);
  const setBackMs = offsetAt(tick - LONGEST_SHIFT_MS, timezone) - offset;
  return setBackMs > 0 && offsetAt(tick - setBackMs, timezone) !== offset && hasSetHours(cron);
}

const offsetAt = (time: number, timezone: string): number =>
  new CronDate(new Date(time), timezone).getUTCOffset() * 60_000;

const hasSetHours = (cron: string): boolean => CronExpressionParser.parse(cron).fields.hour.values.length < 24;

/** Throws an `invalid` error that names what is wrong. */
export function checkTiming({ cron, timezone }: Timing): void {
  const errors: FieldError[] = [];
  const fault = cronFault(cron);
  if (fault) errors.push({ field: 'cron', message: `must be a cron expression, ${EXAMPLE}; "${cron}" ${fault}` });
  if (!isTimeZone(timezone)) {
    errors.push({ field: 'timezone', message: `must be an IANA time zone, such as Europe/Paris, not "${timezone}"` });
  }
  if (errors.length > 0) throw invalidFields(errors);
}

function cronFault(cron: string): string | null {
  // The parser fills in missing fields from the left, so a forgotten one would silently shift the rest.
  const fields = cron.split(' ').length;
  if (!cron.startsWith('@') && fields !== 5 && fields !== 6) return `has ${fields} field${fields === 1 ? '' : 's'}`;
  if (/(?<![a-z])h(?![a-z])/i.test(cron)) return 'holds an H, which would mean another time at each reading';
  try {
    return nextTicks({ cron, timezone: 'UTC' }, Date.now(), 1).length > 0 ? null : 'never comes due';
  } catch (error) {
    return `is not one (${messageOf(error)})`;
  }
}

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
  } catch {
    return false;
  }
}
