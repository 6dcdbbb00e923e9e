export { findBrowser, findRenderer } from './find-renderer.ts';
export { headersToSend, shown } from './messages.ts';
export type * from './types.ts';
