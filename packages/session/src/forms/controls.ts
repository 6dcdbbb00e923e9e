import type { CheerioAPI } from 'cheerio/slim';
import type { Element } from 'domhandler';

export interface Control {
  element: Element;
  /** Its place among the page's controls. */
  at: number;
  kind: 'text' | 'password' | 'hidden' | 'submit' | 'button' | 'choice' | 'select' | 'other';
  name: string;
  /** The `form` that sends it. */
  owner: Element | undefined;
  /** It is not shown although its form is, as a trap for robots or the field of a later step is. */
  isConcealed: boolean;
}

const KINDS: Record<string, Control['kind']> = {
  password: 'password',
  hidden: 'hidden',
  submit: 'submit',
  image: 'submit',
  button: 'button',
  checkbox: 'choice',
  radio: 'choice',
  reset: 'other',
  file: 'other',
  search: 'other',
};
const UNSEEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden|(?:left|top)\s*:\s*-\d{3}/i;
const UNSEEN_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|honeypot|hp)(?:\s|$)/i;
/** No page that people log in on has more. */
const MAX_CONTROLS = 1000;

/** From the element itself outwards. */
export function lineageOf(element: Element): Element[] {
  const lineage: Element[] = [];
  for (let at: Element['parent'] = element; at && 'attribs' in at; at = at.parent) lineage.push(at);
  return lineage;
}

export const isUnseen = ({ attribs }: Element): boolean =>
  'hidden' in attribs || UNSEEN_STYLE.test(attribs['style'] ?? '') || UNSEEN_CLASS.test(attribs['class'] ?? '');

/** The page's enabled controls, in order. */
export function controlsOf($: CheerioAPI): Control[] {
  const elements = $('form, input, button, select, textarea, [role=button]').toArray().slice(0, MAX_CONTROLS);
  const forms = new Map(elements.filter(({ name }) => name === 'form').map((form) => [form.attribs['id'], form]));
  const controls: Control[] = [];
  /** A form that starts between the rows of a table is left empty by the parser, but still owns what follows. */
  let emptied: Element | undefined;
  for (const element of elements) {
    if (element.name === 'form') {
      emptied = element.children.length === 0 ? element : undefined;
      continue;
    }
    const { attribs } = element;
    const lineage = lineageOf(element);
    const kind = kindOf(element);
    // A script enables the button once the fields are filled.
    if (('disabled' in attribs && kind !== 'submit' && kind !== 'button') || lineage.some(isTemplate)) continue;
    const around = lineage.findIndex(({ name }) => name === 'form');
    const owner = attribs['form'] ? forms.get(attribs['form']) : (lineage[around] ?? emptied);
    const isConcealed = lineage.slice(0, around < 0 ? undefined : around).some(isUnseen);
    controls.push({ element, at: controls.length, kind, name: attribs['name'] ?? '', owner, isConcealed });
  }
  return controls;
}

const isTemplate = ({ name }: Element): boolean => name === 'template';

function kindOf({ name, attribs }: Element): Control['kind'] {
  const type = attribs['type']?.trim().toLowerCase() ?? '';
  if (name === 'input') return Object.hasOwn(KINDS, type) ? KINDS[type]! : 'text';
  if (name === 'button') return type === 'button' ? 'button' : type === 'reset' ? 'other' : 'submit';
  if (name === 'select') return 'select';
  return name === 'textarea' ? 'other' : 'button';
}

/** What the programmer calls it. */
export const namesOf = ({ element: { attribs } }: Control): string[] =>
  ['name', 'id', 'autocomplete'].flatMap((key) => attribs[key] || []);

export const isNamed = (control: Control, words: RegExp): boolean => namesOf(control).some((name) => words.test(name));

/** What a button says. */
export function labelOf($: CheerioAPI, { element }: Control): string {
  const { value, alt, 'aria-label': aria } = element.attribs;
  return $(element).text().trim() || value || alt || aria || '';
}
