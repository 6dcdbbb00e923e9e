import type { Document } from 'domhandler';
import type { Outline } from '../html/outline.ts';
import type { ExtractOptions, PageData } from '../types.ts';

/** Whether the options ask for anything that `readData` gives. */
export function wantsData({ extras, fields }: ExtractOptions): boolean {
  return Boolean(fields) || extras.some((extra) => extra === 'declared' || extra === 'product' || extra === 'meta');
}

/** The data that was asked for, from the page as it came: call it before anything changes the tree. */
export async function readData(document: Document, outline: Outline, options: ExtractOptions): Promise<PageData> {
  const { extras, fields } = options;
  const data: PageData = {};
  if (extras.includes('meta')) data.meta = (await import('./tags.ts')).readMetaTags(document, outline.baseUrl);
  if (extras.includes('declared'))
    data.declared = (await import('./declared.ts')).readDeclared(document, outline.baseUrl);
  if (extras.includes('product')) data.product = (await import('../product/index.ts')).readProduct(document, outline);
  if (fields) data.fields = (await import('./fields.ts')).readFields(document, fields, outline.baseUrl);
  return data;
}
