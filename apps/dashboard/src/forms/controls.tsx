import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { bytes } from '../ui/format.ts';
import { Described } from '../ui/marks.tsx';
import { CUSTOM, type Draft, textOf } from './draft.ts';
import type { Field } from './fields.ts';

export interface FormState {
  draft: Draft;
  errors: Record<string, string>;
  /** Placeholders by path, for fields without a default. */
  examples: Record<string, string>;
  set: (path: string, text: string) => void;
}

interface Props {
  field: Field;
  form: FormState;
}

const FORMATS: Partial<Record<Field['kind'], string>> = {
  lines: 'one a line',
  pairs: 'name: value',
  selectors: 'name: selector, or JSON',
  json: 'JSON',
};

const wordFor = (value: unknown): string => (value === true ? 'yes' : value === false ? 'no' : String(value));

/** A control with its label, its description and its error. */
export function Labelled({ field, form }: Props): VNode {
  const { path, kind, label, required } = field;
  if (kind === 'set') return <Checklist field={field} form={form} />;
  const tick = kind === 'flag' || kind === 'switch';
  const note = [required && 'required', FORMATS[kind]].filter(Boolean).join(', ');
  return (
    <div class={`field ${tick ? 'tick' : kind}${required ? ' required' : ''}`}>
      <div class="caption">
        <label for={`field-${path}`}>{label}</label> {note && <span class="muted">{note}</span>}
      </div>
      <Control field={field} form={form} />
      <Notes field={field} form={form} />
    </div>
  );
}

export function Notes({ field: { path, description }, form: { errors } }: Props): VNode {
  return (
    <div class="notes" id={`notes-${path}`}>
      {errors[path] && <p class="error">{errors[path]}</p>}
      {description && (
        <p class="muted">
          <Described text={description} />
        </p>
      )}
    </div>
  );
}

function Control({ field, form: { draft, errors, examples, set } }: Props): VNode {
  const { path, kind, fallback, options, fields, required } = field;
  const text = draft[path] ?? '';
  const shared = {
    id: `field-${path}`,
    'aria-describedby': `notes-${path}`,
    'aria-invalid': path in errors,
    'aria-required': required,
  };
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => set(path, currentTarget.value);

  if (kind === 'flag' || kind === 'switch') {
    const checked = kind === 'switch' ? text === CUSTOM : (text || String(fallback)) === 'true';
    const flipped = kind === 'switch' ? (checked ? '' : CUSTOM) : fallback === !checked ? '' : String(!checked);
    return <input {...shared} type="checkbox" checked={checked} onChange={() => set(path, flipped)} />;
  }
  if (kind === 'choice') {
    return (
      <select {...shared} value={text} onChange={onInput}>
        {!options.includes(fallback) && <option value="">not set</option>}
        {options.map((option) => (
          <option value={option === fallback ? '' : JSON.stringify(option)}>{wordFor(option)}</option>
        ))}
        {fields.length > 0 && <option value={CUSTOM}>custom</option>}
      </select>
    );
  }
  if (kind === 'file') return <FilePicker attributes={shared} text={text} set={(read) => set(path, read)} />;

  const placeholder = examples[path] ?? (fallback === undefined || fallback === null ? '' : textOf(field, fallback));
  const typed = { ...shared, value: text, placeholder, onInput, spellcheck: false, autocapitalize: 'off' as const };
  if (kind === 'number') return <input {...typed} type="text" inputMode="decimal" autocomplete="off" />;
  // The browser must not fill a crawl's login with the dashboard's own.
  if (kind === 'secret') return <input {...typed} type="password" autocomplete="new-password" />;
  if (kind !== 'text') return <textarea {...typed} rows={kind === 'json' || kind === 'selectors' ? 4 : 2} />;
  return <input {...typed} type="text" autocomplete="off" />;
}

interface FileProps {
  attributes: object;
  text: string;
  set: (text: string) => void;
}

/** Holds a file's text. The browser forgets the choice when the form is left, so the note says that it is still held. */
function FilePicker({ attributes, text, set }: FileProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const read = async (): Promise<void> => set((await input.current!.files?.[0]?.text()) ?? '');
  const clear = (): void => {
    input.current!.value = '';
    input.current!.focus();
    set('');
  };
  return (
    <div class="picker">
      <input {...attributes} ref={input} type="file" onChange={() => void read()} />
      {text && (
        <button type="button" class="button" onClick={clear}>
          Remove the file ({bytes(text.length)})
        </button>
      )}
    </div>
  );
}

function Checklist({ field, form }: Props): VNode {
  const { path, label, options, fallback = [] } = field;
  const chosen = (form.draft[path] ? JSON.parse(form.draft[path]) : fallback) as unknown[];
  const flip = (flipped: unknown): void =>
    form.set(path, JSON.stringify(options.filter((option) => chosen.includes(option) !== (option === flipped))));
  return (
    <fieldset class="field set" aria-describedby={`notes-${path}`}>
      <legend class="caption">{label}</legend>
      <div class="options">
        {options.map((option) => (
          <label>
            <input type="checkbox" checked={chosen.includes(option)} onChange={() => flip(option)} /> {wordFor(option)}
          </label>
        ))}
      </div>
      <Notes field={field} form={form} />
    </fieldset>
  );
}
