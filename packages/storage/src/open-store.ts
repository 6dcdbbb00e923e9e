import { resolve } from 'node:path';
import type { Settings } from '@gleaner/schema';
import type { BlobStore } from './blob-store.ts';
import { DiskStore } from './disk-store.ts';

/** The S3 store if it is set up, else the disk store. A wrong setting is named in the error. */
export async function openStore(settings: Pick<Settings, 'dataDir' | 's3'>): Promise<BlobStore> {
  if (!settings.s3) return DiskStore.open(resolve(settings.dataDir, 'store'));
  const { S3Store } = await import('./s3-store.ts');
  return S3Store.open(settings.s3);
}
