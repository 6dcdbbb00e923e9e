import type { FieldError } from '@gleaner/schema';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useRemembered } from '../app/memory.ts';
import { useAction } from '../server/use-action.ts';
import { Json } from '../ui/long-text.tsx';
import { Failure, Notice } from '../ui/states.tsx';
import { type FormState, Labelled, Notes } from './controls.tsx';
import {
  available,
  type Draft,
  draftOf,
  errorsAfterEdit,
  isExpanded,
  placeErrors,
  readDraft,
  type Values,
  withoutSecrets,
} from './draft.ts';
import { type Field, flatten } from './fields.ts';

/** A part of a form. One with a title starts folded. */
export interface Section {
  title?: string;
  fields: Field[];
  /** Drawn under the fields. */
  footer?: (draft: Draft) => ComponentChildren;
}

interface Props {
  /** The whole request; `sections` lays it out. */
  fields: Field[];
  sections: Section[];
  /** What was typed is there again whenever a form with this key is shown. */
  memory: string;
  initial?: Draft;
  examples?: Record<string, string>;
  /** Faults that the server would not refuse. */
  check?: (values: Values) => FieldError[];
  action: string;
  onSubmit: Submit;
  /** A second button, for another use of the same request. */
  other?: { action: string; onSubmit: Submit };
  /** Drawn above the buttons. It may fill in fields. */
  children?: (fillIn: (values: Values) => void) => ComponentChildren;
}

type Submit = (values: Values) => Promise<unknown>;

export function SchemaForm(props: Props): VNode {
  const { fields, sections, memory, initial = {}, examples = {}, check, action, onSubmit, other, children } = props;
  const element = useRef<HTMLFormElement>(null);
  const [draft, setDraft] = useRemembered(`form ${memory}`, initial);
  const [errors, setErrors] = useState<Record<string, string>>({});
  const [refusals, setRefusals] = useState(0);
  const [main, second] = [useAction(), useAction()];
  const set = (path: string, text: string): void => {
    setDraft((last) => ({ ...last, [path]: text }));
    setErrors((last) => errorsAfterEdit(last, path));
    main.dismiss();
    second.dismiss();
  };
  const fillIn = (values: Values): void => Object.entries(draftOf(fields, values)).forEach((entry) => set(...entry));
  const form: FormState = { draft, errors, examples, set };

  useLayoutEffect(() => {
    const wrong = [...element.current!.querySelectorAll('.error')];
    for (const note of wrong) note.closest('details')?.setAttribute('open', '');
    wrong[0]?.closest('.field, fieldset')?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }, [refusals]);

  const submit = async (send: Submit): Promise<void> => {
    const { values, errors: wrong } = readDraft(fields, draft);
    wrong.push(...(check?.(values) ?? []));
    setErrors({});
    try {
      if (wrong.length === 0) await send(values);
    } catch (thrown) {
      wrong.push(...((thrown as { fields?: FieldError[] }).fields ?? []));
      if (wrong.length === 0) throw thrown;
    }
    if (wrong.length === 0) return;
    setErrors(placeErrors(fields, wrong));
    setRefusals((last) => last + 1);
  };
  const onFormSubmit = (event: Event): void => {
    event.preventDefault();
    main.run(() => submit(onSubmit));
  };

  return (
    <form class="card form" ref={element} noValidate onSubmit={onFormSubmit}>
      {sections.map((section) => (
        <Part section={section} form={form} />
      ))}
      <details>
        <summary>The request as JSON</summary>
        <div class="padded">
          <Json value={withoutSecrets(fields, draft)} />
        </div>
      </details>
      {children?.(fillIn)}
      <footer>
        <Failure error={main.error ?? second.error} />
        {errors[''] && <Notice tone="bad">{errors['']}</Notice>}
        <button class="button primary" aria-busy={main.busy}>
          {main.busy && <span class="spinner" />} {action}
        </button>
        {other && (
          <button
            type="button"
            class="button"
            aria-busy={second.busy}
            onClick={() => second.run(() => submit(other.onSubmit))}
          >
            {second.busy && <span class="spinner" />} {other.action}
          </button>
        )}
        <span class="muted">An empty field takes its default.</span>
      </footer>
    </form>
  );
}

function Part({ section: { title, fields, footer }, form }: { section: Section; form: FormState }): VNode {
  const changed = flatten(fields).filter(({ path }) => form.draft[path]).length;
  const body = (
    <div class="padded">
      <Fields fields={fields} form={form} />
      {footer?.(form.draft)}
    </div>
  );
  if (!title) return body;
  return (
    <details>
      <summary>
        {title} {changed > 0 && <span class="pill">{changed} set</span>}
      </summary>
      {body}
    </details>
  );
}

function Fields({ fields, form }: { fields: Field[]; form: FormState }): VNode {
  return (
    <div class="fields">
      {available(fields, form.draft).map((field) => (
        <Fragment key={field.path}>
          {field.kind !== 'group' && <Labelled field={field} form={form} />}
          {field.fields.length > 0 && isExpanded(field, form.draft) && (
            <fieldset class="group">
              <legend>{field.label}</legend>
              {field.kind === 'group' && <Notes field={field} form={form} />}
              <Fields fields={field.fields} form={form} />
            </fieldset>
          )}
        </Fragment>
      ))}
    </div>
  );
}
