import { askPage } from './questions.ts';
import { measure } from './watching.ts';

/** Whether a page of few words has a timer yet to fire, or counts down to a redirect. */
export function isDelaying(): boolean {
  const THIN = 1000;
  const COUNTDOWN = /\b(?:redirect|forwarded|taken to|weitergeleitet|redirig)[^.]*\d/i;
  if (measure().text > THIN) return false;
  return askPage('lateTimers') || COUNTDOWN.test(document.body?.innerText ?? '');
}

/** Whether scripts have added no more than a label to the text that the page came with. */
export function isAsServed(servedLength: number): boolean {
  const LABEL_LENGTH = 80;
  return measure().text <= servedLength + LABEL_LENGTH;
}
