import type { Element } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import type { Block } from '../content/layout/parts.ts';
import { labelOf, parentOf } from '../html/nodes.ts';
import type { Reading } from './reading.ts';

/** A form that asks for a password and little else. Its shape is the same in every language. */
export interface LoginForm {
  /** The number of blocks before its password field. */
  at: number;
  /** The range of its own blocks. */
  start: number;
  end: number;
  /** What its buttons say. */
  buttons: string[];
}

/** A name, a password, a realm and a code. A form that opens an account asks for more, or for the password twice. */
const MOST_FIELDS = 4;
/** In letters. A `form` with more text is one that wraps the whole page. */
const LONGEST_FORM = 700;
const MOST_PASSWORDS_TRIED = 6;
const FOLLOWS = 4;

export const isInput = ({ name, attribs }: Element, type: RegExp): boolean =>
  name === 'input' && type.test(attribs['type'] ?? 'text');
export const isPassword = (element: Element): boolean => isInput(element, /^password$/i);
export const isTextField = (element: Element): boolean => isInput(element, /^(?:email|text|tel)$/i);

/** The login forms in the page's own part. */
export function findLoginForms(page: Reading): LoginForm[] {
  const passwords = page.elements().filter(isPassword).slice(0, MOST_PASSWORDS_TRIED);
  return passwords.flatMap((password) => {
    const { holder, start, end } = surroundingsOf(password, page);
    const controls = DomUtils.findAll(({ name }) => /^(?:input|button|textarea)$/.test(name), [holder]);
    const fields = controls.filter((one) => isTextField(one) || isPassword(one) || one.name === 'textarea');
    if (fields.length > MOST_FIELDS || fields.filter(isPassword).length > 1) return [];
    const at = blocksBefore(password, page.survey.blocks);
    return [{ at, start: start ?? at, end: end ?? at, buttons: controls.flatMap((one) => buttonLabel(one) ?? []) }];
  });
}

export function buttonLabel(element: Element): string | null {
  if (element.name === 'button') return labelOf(element);
  return isInput(element, /^(?:submit|button|image)$/i)
    ? (element.attribs['value'] ?? element.attribs['alt'] ?? null)
    : null;
}

/** The field's `form`. Many pages have none, or one around everything, and then the closest element with a button serves. */
function surroundingsOf(field: Element, { survey }: Reading): { holder: Element; start?: number; end?: number } {
  const boxes = new Map(survey.boxes.map((box) => [box.node, box]));
  const small: Element[] = [field];
  for (let at = parentOf(field); at && (boxes.get(at)?.length ?? 0) <= LONGEST_FORM; at = parentOf(at)) small.push(at);
  const hasButton = (one: Element): boolean => DomUtils.existsOne((inner) => buttonLabel(inner) !== null, [one]);
  const holder = small.find(({ name }) => name === 'form') ?? small.slice(0, 8).find(hasButton) ?? field;
  const box = boxes.get(holder);
  return { holder, ...(box && { start: box.start, end: box.end }) };
}

function blocksBefore(element: Element, blocks: Block[]): number {
  let [low, high] = [0, blocks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (DomUtils.compareDocumentPosition(blocks[middle]!.first, element) & FOLLOWS) high = middle;
    else low = middle + 1;
  }
  return low;
}
