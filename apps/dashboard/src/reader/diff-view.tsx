import { nullOn, type PageRecord } from '@gleaner/schema';
import { createPatch } from 'diff';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { LongText } from '../ui/long-text.tsx';
import { Awaited, Empty } from '../ui/states.tsx';
import { markWords } from './mark-words.ts';

const DIFF_TIMEOUT_MS = 1000;
const KINDS: Record<string, string> = { '+': 'good', '-': 'bad', '@': 'hunk' };

export function DiffView({ id, page }: { id: string; page: PageRecord }): VNode {
  const patch = useLoad(() => patchOf(id, page), [page.url, page.contentHash]);
  return (
    <Awaited of={patch}>
      {(text) =>
        text?.includes('\n@@') ? (
          <LongText text={text.slice(text.indexOf('\n@@') + 1).trimEnd()}>{(shown) => <Lines text={shown} />}</LongText>
        ) : (
          <Empty title="No text to compare">
            <p>
              Only its title or its fields have changed, or the earlier run is gone, or the two texts have too little in
              common.
            </p>
          </Empty>
        )
      }
    </Awaited>
  );
}

function Lines({ text }: { text: string }): VNode {
  const lines = useMemo(() => markWords(text.split('\n')), [text]);
  return (
    <div class="diff">
      {lines.map(({ sign, parts }) => {
        const Tag = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'div';
        return (
          <Tag class={KINDS[sign]}>
            {sign}
            {parts.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text))}
          </Tag>
        );
      })}
    </div>
  );
}

/** The crawl's own diff if it was asked for one, or else one made from the baseline's record. */
async function patchOf(id: string, { url, diff, change, held, markdown }: PageRecord): Promise<string | null> {
  if (diff) return diff;
  const isNew = (change ?? held) === 'added';
  const before = isNew ? '' : (await client.previous(id, url).catch(nullOn('not_found')))?.markdown;
  if (typeof before !== 'string') return null;
  const [from, to] = [before, markdown].map((text) => (text ? `${text.trimEnd()}\n` : ''));
  return createPatch('page', from!, to!, '', '', { timeout: DIFF_TIMEOUT_MS, context: 3 }) ?? null;
}
