import type { Copy } from './copy.ts';

/** The element in which Swagger UI, Redoc, RapiDoc, Stoplight Elements, Scalar or OpenAPI Explorer draws a document. */
export function findViewer(): Element | null {
  return document.querySelector(
    '.swagger-ui, .swagger-section #swagger-ui-container, redoc, .redoc-wrap, rapi-doc, elements-api, .scalar-app, openapi-explorer',
  );
}

export function heldApi(): string {
  if (!findViewer()) return '';
  let held =
    document.querySelector('script#api-reference')?.textContent?.trim() ||
    (document.querySelector('elements-api')?.getAttribute('apiDescriptionDocument') ?? '');
  const listener = (event: Event): void => void (held = String((event as CustomEvent).detail));
  addEventListener('gleaner:held', listener);
  dispatchEvent(new Event('gleaner:api'));
  removeEventListener('gleaner:held', listener);
  return held;
}

/** The extractor writes the document out from this element. Gives the other documents that the viewer offers. */
export function replaceViewer({ root, twins }: Copy, api: string): string[] {
  const holder = root.ownerDocument.createElement('script');
  holder.type = 'application/vnd.oai.openapi';
  holder.textContent = JSON.stringify(api).replaceAll('<', '\\u003c');
  const viewer = findViewer();
  const twin = viewer && twins.get(viewer);
  if (twin && twin.localName !== 'body') twin.replaceWith(holder);
  else root.querySelector('body')?.replaceChildren(holder);
  const others = viewer?.querySelectorAll<HTMLOptionElement>('.download-url-wrapper option:not(:checked)') ?? [];
  return [...others].flatMap(({ value }) => URL.parse(value, document.baseURI)?.href ?? []);
}
