import type { Doubt } from '@gleaner/extraction';
import { routeTest } from '@gleaner/extraction/routes';
import { routeIn } from '@gleaner/urls';
import type { Read } from '../page.ts';

/** Less new text than this is a date, a counter or a button, unless the page had little more. */
const LEAST_NEW_CHARS = 60;
const LEAST_NEW_SHARE = 0.2;
const LEAST_NEW_LINKS = 3;

const ROUTE: Doubt = { sign: 'a route after "#", which only its scripts can follow', strength: 'shell' };

/** What a page's plain text says of its need for a browser. */
export type Need = { kind: 'none' } | { kind: 'sure' } | { kind: 'doubtful'; doubt: Doubt };

export function needOf({ record, scripting, refresh }: Read, url: URL, bytes: Buffer): Need {
  if (refresh) return { kind: 'none' };
  if (record.outcome === 'needs_javascript') return { kind: 'sure' };
  const route = routeIn(url.hash);
  const isRoute = route !== '' && routeTest(bytes.toString())(route.slice(1));
  if (record.outcome !== 'ok') {
    const mayBeFilled = record.outcome === 'little_content' && scripting !== undefined;
    if (mayBeFilled && scripting.scripts && !isRoute) return { kind: 'doubtful', doubt: scripting };
    return { kind: isRoute || mayBeFilled ? 'sure' : 'none' };
  }
  const doubt = isRoute ? ROUTE : scripting;
  return doubt ? { kind: 'doubtful', doubt } : { kind: 'none' };
}

/** Whether a browser has shown more of a page than its plain text has. */
export function compareShown(plain: Read, shown: Read, doubt: Doubt): 'gained' | 'same' {
  if (shown.refresh) return 'gained';
  const [before, after] = [plain.record.markdown ?? '', shown.record.markdown ?? ''];
  // A map has no text to compare.
  const differs = before !== after || plain.trail?.fingerprint !== shown.trail?.fingerprint;
  if (doubt === ROUTE && differs) return 'gained';

  const lines = new Set(before.split('\n'));
  const newChars = after.split('\n').reduce((sum, line) => sum + (lines.has(line) ? 0 : line.length), 0);
  const hasNewText =
    after.length > before.length && newChars >= Math.min(LEAST_NEW_CHARS, before.length * LEAST_NEW_SHARE);
  const links = new Set(plain.trail?.links);
  const newLinks = shown.trail?.links.filter((link) => !links.has(link)).length ?? 0;
  const isThin = doubt.strength !== 'slight' || before === '';
  const isRewritten = newChars >= before.length / 2 && newChars > 0 && shown.record.outcome === 'ok';
  return hasNewText || isRewritten || newLinks >= (isThin ? 1 : LEAST_NEW_LINKS) ? 'gained' : 'same';
}
