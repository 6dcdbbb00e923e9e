import { groupOf, type Outcome, OUTCOME_TABLE, type OutcomeGroup } from '@gleaner/schema';
import type { ComponentChildren, VNode } from 'preact';
import { serverNow } from '../server/health.ts';
import { dateTime, fromNow, isWebUrl } from './format.ts';

export type Tone = 'good' | 'warn' | 'bad' | 'info' | 'plain';

const GROUP_TONES: Record<OutcomeGroup, Tone> = { read: 'good', notContent: 'warn', skipped: 'plain', failed: 'bad' };

/** The statuses of crawls and schedules, and the kinds of change. */
const TONES: Record<string, Tone> = {
  running: 'info',
  paused: 'warn',
  held: 'warn',
  completed: 'good',
  failed: 'bad',
  active: 'good',
  added: 'good',
  changed: 'warn',
  removed: 'bad',
};

/** A site's machinery is no content, and no cause for concern either. */
export const toneOfOutcome = (outcome: Outcome): Tone =>
  outcome === 'auxiliary' ? 'plain' : GROUP_TONES[groupOf(outcome)];
export const toneOf = (word: string): Tone => TONES[word] ?? 'plain';

export function Badge({ word, tone = toneOf(word) }: { word: string; tone?: Tone }): VNode {
  return <span class={`badge ${tone}`}>{word}</span>;
}

/** A bar of parts, each a share of `total`. The text beside it gives the same figures. */
export function Bar({ parts, total }: { parts: [Tone, number][]; total: number }): VNode {
  return (
    <span class="bar" aria-hidden="true">
      {parts.map(([tone, size]) => size > 0 && <span class={tone} style={{ width: `${(100 * size) / total}%` }} />)}
    </span>
  );
}

export function Time({ at }: { at: string }): VNode {
  return (
    <time dateTime={at} title={dateTime(at)}>
      {fromNow(Date.parse(at) - serverNow())}
    </time>
  );
}

export function DateTime({ at, zone }: { at: string; zone?: string }): VNode {
  return <time dateTime={at}>{dateTime(at, zone)}</time>;
}

/** A link that came from a site. It tells the site nothing of the dashboard, and is plain text unless it is http(s). */
export function OutsideLink({ url, children = url }: { url: string; children?: ComponentChildren }): VNode {
  if (!isWebUrl(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}

/** A description from a schema, whose only markup is backticks. */
export function Described({ text }: { text: string }): VNode {
  return <>{text.split('`').map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** What an outcome means, less the pointer to a field of the record that may follow. */
export function Meaning({ outcome }: { outcome: Outcome }): VNode {
  return <Described text={OUTCOME_TABLE[outcome][1].replace(/; (see )?`.*/, '')} />;
}

export function Stat({ label, value, note }: { label: string; value: string; note?: string | undefined }): VNode {
  return (
    <div class="stat">
      <dt>{label}</dt>
      <dd>
        <strong>{value}</strong> <span class="muted">{note}</span>
      </dd>
    </div>
  );
}
