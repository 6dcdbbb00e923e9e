import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

/** Longer than the gap between two presses that are meant as one. */
const SETTLE_MS = 700;

interface PauseProps {
  paused: boolean;
  /** `true` asks for a pause. */
  onChange: (paused: boolean) => void;
}

/** Pause and Resume share a place, so the button rests after a press: a second one would undo the first. */
export function PauseButton({ paused, onChange }: PauseProps): VNode {
  const [resting, setResting] = useState(false);
  const press = (): void => {
    if (resting) return;
    setResting(true);
    setTimeout(() => setResting(false), SETTLE_MS);
    onChange(!paused);
  };
  return (
    <button class="button" aria-disabled={resting} onClick={press} onKeyDown={ignoreRepeats}>
      <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Resume' : 'Pause'}
    </button>
  );
}

function ignoreRepeats(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

interface FilterProps {
  label: string;
  value: string | undefined;
  onChange: (text: string) => void;
}

/** A box whose text is kept in the address. That follows a moment later, and must not undo what was typed meanwhile. */
export function FilterBox({ label, value = '', onChange }: FilterProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(value);
  useEffect(() => {
    if (document.activeElement !== box.current) setText(value);
  }, [value]);
  const onInput = (): void => {
    setText(box.current!.value);
    onChange(box.current!.value);
  };
  return <input ref={box} type="search" aria-label={label} placeholder={label} value={text} onInput={onInput} />;
}

interface AskProps {
  label: string;
  example: string;
  action: string;
  value: string | undefined;
  onSubmit: (text: string) => void;
}

/** One line of text and the button that sends it. */
export function AskBox({ label, example, action, value = '', onSubmit }: AskProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => void (box.current!.value = value), [value]);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(box.current!.value.trim());
  };
  return (
    <form class="quick" role="search" onSubmit={submit}>
      <input ref={box} type="search" aria-label={label} placeholder={example} autocapitalize="off" spellcheck={false} />
      <button class="button primary">{action}</button>
    </form>
  );
}

interface ConfirmProps {
  icon: IconName;
  label: string;
  /** Shows the icon alone. */
  compact?: boolean;
  question: string;
  consequence: string;
  answer: string;
  onConfirm: () => void;
}

/** A button for what cannot be undone. The dialog opens with the focus on the safe answer. */
export function ConfirmButton({ icon, label, compact, question, consequence, answer, onConfirm }: ConfirmProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const confirm = (): void => {
    dialog.current!.close();
    onConfirm();
  };
  return (
    <>
      <button
        class={compact ? 'button quiet' : 'button'}
        aria-label={label}
        title={compact ? label : undefined}
        onClick={() => dialog.current!.showModal()}
      >
        <Icon name={icon} /> {!compact && label}
      </button>
      <dialog ref={dialog} aria-labelledby={id}>
        <h2 id={id}>{question}</h2>
        <p class="muted">{consequence}</p>
        <div class="actions">
          <button class="button" onClick={() => dialog.current!.close()}>
            Go back
          </button>
          <button class="button danger" onClick={confirm}>
            {answer}
          </button>
        </div>
      </dialog>
    </>
  );
}

/** A button that shows a list of links. As a popover it closes on Escape and on a click elsewhere. */
export function Menu({ icon, label, children }: { icon: IconName; label: string; children: ComponentChildren }): VNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const place = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    list.current!.style.top = `${bottom + scrollY + 4}px`;
    list.current!.style.setProperty('--left', `${left}px`);
  };
  return (
    <>
      <button class="button" popovertarget={id} onClick={place}>
        <Icon name={icon} /> {label}
      </button>
      <div class="menu" id={id} popover="auto" ref={list} onClick={() => list.current!.hidePopover()}>
        {children}
      </div>
    </>
  );
}

export interface Tab {
  label: string;
  link: string;
  current: boolean;
  note?: string | undefined;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ label, link, current, note }) => (
        <a key={label} href={link} aria-current={current ? 'page' : undefined}>
          {label} {note && <span class="pill">{note}</span>}
        </a>
      ))}
    </nav>
  );
}

/** Scrolls sideways where it does not fit. A column whose name starts with `#` holds numbers. */
export function Table({
  label,
  columns,
  children,
}: {
  label: string;
  columns: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((name) => (
              <th class={name.startsWith('#') ? 'number' : undefined}>{name.replace('#', '')}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
