export type { BlobBody, BlobEntry, BlobRange, BlobStore } from './blob-store.ts';
export { DocumentStore, type Download, type FileBatch, type FolderBatch, type OpenedFile } from './document-store.ts';
export { openStore } from './open-store.ts';
export { avoidDevices, cutToBytes, replaceUnsafe } from './portable-names.ts';
export { spool, type Spooled } from './spool.ts';
