import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';
import { withStorage } from './memory.ts';

const KEY = 'gleaner-theme';
const system = (): string => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

/** The system's theme holds until the other one is chosen. */
export function ThemeSwitch(): VNode {
  const [chosen, choose] = useState(() => withStorage('localStorage', (storage) => storage.getItem(KEY)));
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = chosen ?? '';
    withStorage('localStorage', (storage) => (chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY)));
  }, [chosen]);

  const label = 'Switch between light and dark';
  const flip = (): void => choose(chosen && chosen !== system() ? null : system() === 'dark' ? 'light' : 'dark');
  return (
    <button class="button quiet" aria-label={label} title={label} onClick={flip}>
      <Icon name="contrast" />
    </button>
  );
}
