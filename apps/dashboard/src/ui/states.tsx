import type { ComponentChildren, VNode } from 'preact';
import type { Listed } from '../server/use-list.ts';
import type { Loaded } from '../server/use-load.ts';

export function Notice({ tone, children }: { tone: 'bad' | 'warn' | 'info'; children: ComponentChildren }): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function Failure({ error }: { error: Error | undefined }): VNode | null {
  return error ? <Notice tone="bad">{error.message}</Notice> : null;
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ text = 'Loading…' }: { text?: string }): VNode {
  return (
    <div class="loading" role="status">
      <span class="spinner" /> {text}
    </div>
  );
}

/** Draws a value once it has come, and until then the wait or the failure. */
export function Awaited<T>({ of, children }: { of: Loaded<T>; children: (value: T) => ComponentChildren }): VNode {
  if (of.value !== undefined) return <>{children(of.value)}</>;
  if (!of.error) return <Loading />;
  return (
    <div class="empty" role="alert">
      <h2>This could not be loaded</h2>
      <p>{of.error.message}</p>
      <button class="button" onClick={of.reload}>
        Try again
      </button>
    </div>
  );
}

export function ShowMore({ of }: { of: Pick<Listed<unknown>, 'showMore'> }): VNode | null {
  if (!of.showMore) return null;
  return (
    <button class="button more" onClick={of.showMore}>
      Show more
    </button>
  );
}
