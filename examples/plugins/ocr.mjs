// Reads scanned PDFs, and images that are linked as pages. Needs Debian's tesseract-ocr and poppler-utils.
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const LANGUAGES = process.env.OCR_LANGUAGES || 'eng';
const MAX_PAGES = 200;
const TIMEOUT_MS = 600_000;

async function run(program, args, signal) {
  // Tesseract's own threads only slow it down when several files are read at once.
  const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
  return (await promisify(execFile)(program, args, { env, signal, maxBuffer: 64 * 1024 * 1024 })).stdout;
}

async function recognise(bytes, isPdf) {
  const folder = await mkdtemp(join(tmpdir(), 'ocr-'));
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    await writeFile(join(folder, isPdf ? 'scan.pdf' : 'page'), bytes);
    if (isPdf) {
      const pages = ['-l', String(MAX_PAGES + 1), '-scale-to', '3300', '-gray'];
      await run('pdftoppm', [...pages, join(folder, 'scan.pdf'), join(folder, 'page')], signal);
    }
    const images = (await readdir(folder)).filter((name) => name.startsWith('page')).sort();
    if (images.length > MAX_PAGES) throw new Error(`the scan has more than ${MAX_PAGES} pages`);
    const texts = [];
    for (const image of images) texts.push(await run('tesseract', [join(folder, image), '-', '-l', LANGUAGES], signal));
    return { markdown: texts.map((text) => text.trim()).join('\n\n') };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

// Tesseract takes any other file for a list of paths to read, and a site chooses the bytes.
const IMAGE = /^(89504e47|ffd8ff|49492a00|4d4d002a)/;
const readImage = ({ bytes }) =>
  IMAGE.test(Buffer.from(bytes.subarray(0, 4)).toString('hex')) ? recognise(bytes, false) : null;

export default {
  name: 'ocr',
  version: `1-${LANGUAGES}`,
  timeoutMs: TIMEOUT_MS,
  documents: {
    // A PDF that has text of its own keeps it.
    'application/pdf': ({ bytes, record }) => (record.outcome === 'ok' ? null : recognise(bytes, true)),
    'image/png': readImage,
    'image/jpeg': readImage,
    'image/tiff': readImage,
  },
};
