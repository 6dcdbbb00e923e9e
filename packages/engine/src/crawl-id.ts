import { randomInt } from 'node:crypto';

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

/** The time and then chance, in base 36, so ids sort by age. */
export function newCrawlId(): string {
  const chance = Array.from({ length: 11 }, () => DIGITS[randomInt(DIGITS.length)]).join('');
  return Date.now().toString(36).padStart(9, '0') + chance;
}

/** Only text that passes this goes into a key. */
export function isCrawlId(text: string): boolean {
  return /^[0-9a-z]{20}$/.test(text);
}

/** Reverses the order of base-36 texts of one length, so that a store lists the newest first. Its own inverse. */
export function mirrored(text: string): string {
  return text.replace(/./g, (digit) => DIGITS[DIGITS.length - 1 - DIGITS.indexOf(digit)]!);
}
