import { randomUUID } from 'node:crypto';
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import type { CheerioAPI } from 'cheerio/slim';
import type { Control } from './controls.ts';
import type { Form } from './find.ts';
import { COMPUTED, LOGIN_SCRIPT } from './words.ts';

/** What is typed into a form's fields, or chosen in them. */
export type Typed = Map<Control, string>;

export interface Submission {
  url: URL;
  method: 'GET' | 'POST';
  body?: { type: string; bytes: Buffer } | undefined;
}

export interface FormPage {
  $: CheerioAPI;
  url: URL;
  encoding: string;
}

/** WHATWG URL 1.3, the application/x-www-form-urlencoded percent-encode set. */
const ESCAPED = ' !"#$%&\'()+,/:;<=>?@[\\]^`{|}~';

/** The button's own attribute outranks the form's. */
const settingOf = ({ element, button }: Form, name: string): string =>
  (button?.element.attribs[`form${name}`] ?? element?.attribs[name] ?? '').trim();

export function resolveOn({ $, url }: Pick<FormPage, '$' | 'url'>, reference: string): URL | null {
  return URL.parse(reference, (URL.parse($('base[href]').attr('href') ?? '', url.href) ?? url).href);
}

export function actionOf(form: Form, page: FormPage): URL | null {
  const action = settingOf(form, 'action');
  const url = action ? resolveOn(page, action) : new URL(page.url);
  return url && /^https?:$/.test(url.protocol) ? Object.assign(url, { hash: '', username: '', password: '' }) : null;
}

/** Whether the form works without its page's scripts. */
export function needOfScripts(form: Form, page: FormPage): 'certain' | 'likely' | 'none' {
  const { element, controls, username, password, button } = form;
  const { $ } = page;
  const isUnnamed = [username, password].some((field) => field?.name === '');
  // Without a method, the password would end up in an address.
  const lacksMethod = password !== undefined && settingOf(form, 'method') === '';
  if (!element || isUnnamed || lacksMethod || !actionOf(form, page)) return 'certain';

  const hasHandler = 'onsubmit' in element.attribs || (button && 'onclick' in button.element.attribs);
  if (hasHandler || button?.kind === 'button') return 'likely';
  const scripts = $('script').toArray();
  const awaitsValue = ({ kind, name, element: { attribs } }: Control): boolean =>
    kind === 'hidden' && !attribs['value'] && COMPUTED.test(name);
  const takesPart = (script: (typeof scripts)[0]): boolean =>
    LOGIN_SCRIPT.test(script.attribs['src']?.split('?')[0] ?? '') ||
    /onsubmit|["'`]submit["'`]|\.submit\(|document\.cookie\s*=/.test($(script).text());
  return scripts.length > 0 && (controls.some(awaitsValue) || scripts.some(takesPart)) ? 'likely' : 'none';
}

/** The request that a browser makes of the form (WHATWG HTML 4.10.21). */
export function submissionOf(form: Form, typed: Typed, page: FormPage, action: URL): Submission {
  const entries = form.controls.flatMap((control) => entriesOf(control, form, typed, page.$));
  const isPost = settingOf(form, 'method').toLowerCase() === 'post';
  if (isPost && settingOf(form, 'enctype').toLowerCase() === 'multipart/form-data')
    return { url: action, method: 'POST', body: multipartOf(entries) };

  const accepted = (form.element?.attribs['accept-charset'] ?? '').split(/[\s,]+/);
  const named = [...accepted, page.encoding].map((label) => normalizeEncoding(label)).find(Boolean) ?? 'utf-8';
  const encoding = named.startsWith('utf-') || named === 'replacement' ? 'utf-8' : named;
  const encode = (text: string): string => percentEncodeAfterEncoding(encoding, text, ESCAPED, true);
  const query = entries.map((entry) => entry.map(encode).join('=')).join('&');
  if (!isPost) return { url: Object.assign(new URL(action), { search: query }), method: 'GET' };
  return {
    url: action,
    method: 'POST',
    body: { type: 'application/x-www-form-urlencoded', bytes: Buffer.from(query) },
  };
}

function entriesOf(control: Control, { button }: Form, typed: Typed, $: CheerioAPI): [string, string][] {
  const { kind, name, element } = control;
  const { type, value, checked, required } = element.attribs;
  if (!name) return [];
  const given = typed.get(control);
  if (given !== undefined) return [[name, given]];
  if (kind === 'submit' && control === button) {
    const isImage = type?.toLowerCase() === 'image';
    return isImage ? ['x', 'y'].map((axis) => [`${name}.${axis}`, '1']) : [[name, value ?? '']];
  }
  if (kind === 'submit' || kind === 'button' || type === 'reset') return [];
  if (kind === 'choice') {
    const isTicked = checked !== undefined || (required !== undefined && type === 'checkbox');
    return isTicked ? [[name, value ?? 'on']] : [];
  }
  if (kind === 'select') {
    const options = $(element).find('option');
    const option = options.is('[selected]') ? options.filter('[selected]').last() : options.not('[disabled]').first();
    return option.length > 0 ? [[name, option.attr('value') ?? option.text().trim()]] : [];
  }
  return [[name, element.name === 'textarea' ? $(element).text() : (value ?? '')]];
}

function multipartOf(entries: [string, string][]): Submission['body'] {
  const boundary = randomUUID();
  const parts = entries.map(([name, value]) => {
    const quoted = name.replace(/["\r\n]/g, encodeURIComponent);
    return `--${boundary}\r\nContent-Disposition: form-data; name="${quoted}"\r\n\r\n${value}\r\n`;
  });
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    bytes: Buffer.from(`${parts.join('')}--${boundary}--\r\n`),
  };
}
