import { useLayoutEffect } from 'preact/hooks';

const parts: { page?: string | undefined; tab?: string | undefined; view?: string | undefined } = {};

/** Names the browser's tab, with what is most particular first. */
export function useTitle(part: keyof typeof parts, text: string | undefined): void {
  useLayoutEffect(() => {
    const set = (value: string | undefined): void => {
      parts[part] = value;
      document.title = [parts.page ?? parts.tab, parts.view, 'Gleaner'].filter(Boolean).join(' · ');
    };
    set(text);
    return () => set(undefined);
  }, [text]);
}
