import type { Shown } from '@gleaner/render';
import type { Rendering } from '@gleaner/responses';
import { Refused } from '@gleaner/retry';
import type { Body } from '../body.ts';

export type RenderedBody = Extract<Body, { kind: 'rendered' }>;

/** Undefined if no browser ran. */
export function renderingOf({ shown, encoding }: RenderedBody): Rendering | undefined {
  if ('noBrowser' in shown) return undefined;
  return 'html' in shown ? { ...shown, encoding, screenshot: shown.screenshot?.toString('base64') } : shown;
}

/** Throws `Refused` if the browser failed on the page. */
export function bodyOf(kept: Rendering, bytes: Buffer): RenderedBody {
  if ('refusal' in kept) throw new Refused(kept.refusal);
  if ('redirectsTo' in kept) return { kind: 'rendered', bytes, shown: kept };
  const { encoding, screenshot, ...rest } = kept;
  const shown = { ...rest, screenshot: screenshot === undefined ? undefined : Buffer.from(screenshot, 'base64') };
  return { kind: 'rendered', bytes, shown: shown as Shown, ...(encoding !== undefined && { encoding }) };
}
