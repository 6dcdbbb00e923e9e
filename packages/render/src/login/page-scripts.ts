// These run in a world of their own in the page, which keeps `controls` until the document is replaced.

/** Gives the page with its shadow trees. Each control gets a number, and what is not shown is `hidden`. */
export const LOOK = `(() => {
  const controls = (globalThis.controls = []);
  const escape = (text) => text.replace(/[&<"]/g, (sign) => '&#' + sign.charCodeAt(0) + ';');
  const write = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return escape(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('style, svg, noscript, template')) return '';
    const tag = node.localName;
    let start = [...node.attributes].map(({ name, value }) => name + '="' + escape(value) + '"').filter((text) => !/^(style|hidden|data-control)=/.test(text));
    const { display, visibility } = getComputedStyle(node);
    const isControl = node.matches('input, button, select, textarea, [role=button]');
    const isAway = isControl && node.getBoundingClientRect().right < 0;
    if (node.type !== 'hidden' && (display === 'none' || visibility === 'hidden' || isAway)) start.push('hidden');
    if (isControl) start.push('data-control="' + (controls.push(node) - 1) + '"');
    const assigned = tag === 'slot' ? node.assignedNodes() : [];
    const children = tag === 'script' ? [] : assigned.length ? assigned : [...(node.shadowRoot ?? node).childNodes];
    const end = /^(input|br|hr|img|meta|link|base)$/.test(tag) ? '' : '</' + tag + '>';
    return '<' + [tag, ...start].join(' ') + '>' + children.map(write).join('') + end;
  };
  return { url: location.href, html: document.documentElement ? write(document.documentElement) : '' };
})()`;

/** Chooses the value of a list or box and gives false, or makes a field ready for typing and gives true. */
export const prepareField = (control: string, value: string): string => `((field, value) => {
  if (field.matches('[type=checkbox], [type=radio]')) return field.checked || field.click(), false;
  if (field.matches('select, [type=hidden]')) {
    field.value = value;
    return field.dispatchEvent(new Event('change', { bubbles: true })), false;
  }
  return field.focus(), field.select(), true;
})(controls[${Number(control)}], ${JSON.stringify(value)})`;

/** Gives whether there was a button to press. Boxes that the form requires are ticked first. */
export const press = (control: string | undefined): string => `((button) => {
  if (!button?.isConnected) return false;
  for (const box of button.form?.querySelectorAll('[type=checkbox][required]:not(:checked)') ?? []) box.click();
  return button.focus(), button.click(), true;
})(controls[${Number(control ?? -1)}])`;

export const STORAGE = `({ origin, local: Object.entries(localStorage), session: Object.entries(sessionStorage) })`;
