import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { blankMetadata, type PageMetadata } from '@gleaner/schema';
import { getDocumentProxy } from 'unpdf';
import { htmlToMarkdown } from '../html-to-markdown.ts';
import { type DocumentReading, oneLine, Refusal } from '../reading.ts';
import { lengthOf, type PageText, placeText } from './fragments.ts';
import { refuseInflation } from './inflation.ts';
import { layOut } from './layout.ts';
import { linkAreas } from './links.ts';
import { readRoles, sizeOf } from './structure.ts';
import { share } from './tally.ts';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const MAX_PAGES = 10_000;
/**
 * PDF.js reads the tags of a whole table or list for each page that it is on, which would take time by the square of
 * its length. So pages are read without their tags while more have been read than their text accounts for.
 */
const SPARE_TAGS = 100_000;
const TAGS_AN_ITEM = 2;
/** What programs put in the title when the author gave none. */
const NO_TITLE =
  /^(untitled|unknown|\(anonymous\)|document\d*$|microsoft \w+ - )|\.(docx?|html?|pdf|dvi|tex|odt|indd|qxd|rtf)$/i;

/** Chinese, Japanese and Korean fonts often name one of Adobe's CMaps and do not embed it. unpdf ships none. */
const CMAPS = `${dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'))}/cmaps/`;

async function openPdf(bytes: Uint8Array): Promise<Pdf> {
  try {
    // PDF.js takes its input away from the caller, so it gets a copy.
    return await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, cMapUrl: CMAPS, cMapPacked: true });
  } catch (error) {
    if ((error as Error).name !== 'PasswordException') throw error;
    throw new Refusal('unreadable', 'The PDF is encrypted and needs a password.');
  }
}

async function readPages(pdf: Pdf): Promise<PageText[]> {
  if (pdf.numPages > MAX_PAGES) throw new Refusal('too_large', `The PDF has more than ${MAX_PAGES} pages.`);
  const pages: PageText[] = [];
  let tagsLeft = SPARE_TAGS;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const text = await page.getTextContent({ includeMarkedContent: true });
    // The text is worth having though its tags or links are damaged.
    const isTagged = text.items.some((item) => 'id' in item && item.id);
    const tree = isTagged && tagsLeft > 0 ? await page.getStructTree().catch(() => null) : null;
    tagsLeft += TAGS_AN_ITEM * text.items.length - sizeOf(tree);
    const annotations = await page.getAnnotations().catch(() => []);
    pages.push(placeText(text, page.view, { roles: readRoles(tree), areas: linkAreas(annotations) }));
  }
  return pages;
}

/** `D:20270104…` (ISO 32000-1, section 7.9.4). */
function dateOf(value: unknown): string | null {
  const found = /^(?:D:)?(\d{4})(0[1-9]|1[0-2])([0-3]\d)/.exec(oneLine(value) ?? '');
  return found ? found.slice(1).join('-') : null;
}

async function readProperties(pdf: Pdf): Promise<{ title: string | null; metadata: PageMetadata }> {
  const info = (await pdf.getMetadata()).info as Record<string, unknown>;
  const title = oneLine(info['Title']);
  return {
    title: title && NO_TITLE.test(title) ? null : title,
    metadata: {
      ...blankMetadata(),
      author: oneLine(info['Author']),
      language: oneLine(info['Language']),
      description: oneLine(info['Subject']),
      published: dateOf(info['CreationDate']),
    },
  };
}

/** Why the text is not the document's content, if it is not. */
function shortfall(pages: PageText[], markdown: string): string | null {
  if (!markdown) return 'The PDF has no text layer: it is a scan or only pictures, and Gleaner does no OCR.';
  if (share(pages, (page) => page.fragments.length > 0) < 0.2) {
    return `Most of the PDF's ${pages.length} pages have no text layer: it is probably a scan.`;
  }
  const fragments = pages.flatMap((page) => page.fragments);
  const unmapped = fragments.filter(({ text }) => !/[^\p{Co}\ufffd\s]/u.test(text));
  return lengthOf(unmapped) * 2 > lengthOf(fragments) ? "The PDF's fonts do not say which letters they draw." : null;
}

export async function readPdf(bytes: Buffer): Promise<DocumentReading> {
  refuseInflation(bytes);
  const pdf = await openPdf(bytes);
  try {
    const [pages, { title, metadata }] = [await readPages(pdf), await readProperties(pdf)];
    const layout = layOut(pages);
    const markdown = htmlToMarkdown(layout.html);
    const reason = shortfall(pages, markdown);
    return { outcome: reason ? 'little_content' : 'ok', reason, title: title ?? layout.title, markdown, metadata };
  } finally {
    await pdf.destroy();
  }
}
