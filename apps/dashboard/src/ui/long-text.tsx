import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { count } from './format.ts';

const SHOWN_CHARS = 100_000;

interface Props {
  text: string;
  /** A place in the text that must be shown. */
  through?: number | undefined;
  children: (shown: string) => ComponentChildren;
}

/** Draws the start of a text, and more on request: laying out megabytes at once would freeze the tab. */
export function LongText({ text, through = 0, children }: Props): VNode {
  const [asked, setLimit] = useState(0);
  const limit = Math.max(asked, through + SHOWN_CHARS);
  if (text.length <= limit) return <>{children(text)}</>;
  const lineEnd = text.lastIndexOf('\n', limit);
  const end = lineEnd > limit - SHOWN_CHARS / 2 ? lineEnd : limit;
  return (
    <>
      {children(text.slice(0, end))}
      <button class="button more" onClick={() => setLimit(limit * 3)}>
        Show more ({count(text.length - end)} characters left)
      </button>
    </>
  );
}

export function Source({ text }: { text: string }): VNode {
  return <LongText text={text}>{(shown) => <pre class="source">{shown}</pre>}</LongText>;
}

export function Json({ value }: { value: unknown }): VNode {
  return <Source text={JSON.stringify(value, null, 2)} />;
}
