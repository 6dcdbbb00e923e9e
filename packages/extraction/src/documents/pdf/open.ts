import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { Refusal } from '../reading.ts';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Chinese, Japanese and Korean fonts often name one of Adobe's CMaps and do not embed it. unpdf ships none. */
const CMAPS = `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`;

/**
 * PDF.js reorders right-to-left text by characters, which loses what each glyph was, and it ignores `ActualText`.
 * Its only other view of a page, the operator list, has no `ActualText` either, and decodes every picture.
 * `patches/pdfjs-dist.patch` changes that in its worker, which takes the place of unpdf's own by being loaded after it.
 * The two must be of one version.
 */
async function loadPatchedWorker(): Promise<void> {
  await getResolvedPDFJS();
  // @ts-expect-error The worker has no declarations.
  await import('pdfjs-dist/build/pdf.worker.mjs');
}

let loaded: Promise<void> | undefined;

export async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  await (loaded ??= loadPatchedWorker());
  try {
    // PDF.js takes its input away from the caller, so it gets a copy.
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, cMapUrl: CMAPS, cMapPacked: true });
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw error;
    throw new Refusal('unreadable', 'The PDF is encrypted and needs a password.');
  }
}
