import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon.tsx';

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
