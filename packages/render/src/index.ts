export { findBrowser, findRenderer } from './find-renderer.ts';
export { headersToSend, shown } from './messages.ts';
export type { Renderer } from './renderer.ts';
export type * from './types.ts';
