import type { PageRecord } from '@gleaner/schema';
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

export function DiffView({ page, baseline }: { page: PageRecord; baseline: string }): VNode {
  const patch = useLoad(() => patchOf(page, baseline), [page.url, page.contentHash]);
  return (
    <Awaited of={patch}>
      {(text) =>
        text?.includes('\n@@') ? (
          <LongText text={text.slice(text.indexOf('\n@@') + 1).trimEnd()}>{(shown) => <Lines text={shown} />}</LongText>
        ) : (
          <Empty title="No text to compare">
            <p>The earlier run is gone or has no text for this page, or the two texts have too little in common.</p>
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
async function patchOf({ url, diff, change, markdown }: PageRecord, baseline: string): Promise<string | null> {
  if (diff) return diff;
  const before = change === 'added' ? '' : await earlierMarkdown(baseline, url);
  if (before === null) return null;
  const [from, to] = [before, change === 'removed' ? '' : markdown].map((text) => (text ? `${text.trimEnd()}\n` : ''));
  return createPatch('page', from!, to!, '', '', { timeout: DIFF_TIMEOUT_MS, context: 3 }) ?? null;
}

async function earlierMarkdown(baseline: string, url: string): Promise<string | null> {
  try {
    const [page] = (await client.pages(baseline, { url })).pages;
    return page?.outcome === 'ok' ? page.markdown : null;
  } catch (error) {
    if ((error as { code?: string }).code === 'not_found') return null;
    throw error;
  }
}
