import type { PageRecord } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { LongText } from '../ui/long-text.tsx';
import { type Linking, renderMarkdown } from './markdown.ts';
import { offsetOf } from './places.ts';

interface Props {
  page: PageRecord;
  /** The fragment of the place to show. */
  at?: string | undefined;
  linkInside: Linking['inside'];
}

/** A page's Markdown as it reads. */
export function Article({ page: { url, markdown, anchors }, at, linkInside }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const text = markdown ?? '';
  const offset = useMemo(() => (at ? offsetOf(at, text, anchors) : undefined), [at, text]);

  const reach = (): void => {
    if (offset === undefined) return;
    const line = text.slice(0, offset).split('\n').length - 1;
    const blocks = [...box.current!.querySelectorAll<HTMLElement>('[data-line]')];
    const block = blocks.findLast(({ dataset }) => Number(dataset['line']) <= line);
    if (!block) return;
    if (!block.hasAttribute('tabindex')) block.tabIndex = -1;
    block.focus({ preventScroll: true });
    block.scrollIntoView({ block: 'start' });
  };
  useEffect(reach, [offset]);
  // A link to the place that the address names already changes nothing by itself.
  const onClick = ({ target }: Event): void => {
    if ((target as Element).closest('a')?.getAttribute('href') === location.hash) reach();
  };

  return (
    <div ref={box} onClick={onClick}>
      <LongText text={text} through={offset}>
        {(shown) => <Rendered text={shown} base={url} inside={linkInside} />}
      </LongText>
    </div>
  );
}

function Rendered({ text, ...linking }: { text: string } & Linking): VNode {
  return useMemo(
    () => (
      <article class="markdown" dir="auto">
        {renderMarkdown(text, linking)}
      </article>
    ),
    [text, linking.inside],
  );
}
