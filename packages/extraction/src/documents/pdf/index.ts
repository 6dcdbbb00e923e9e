import { blankMetadata, type PageMetadata } from '@gleaner/schema';
import { htmlToMarkdown } from '../html-to-markdown.ts';
import { type DocumentReading, oneLine, Refusal } from '../reading.ts';
import type { PageText } from './fragment.ts';
import { refuseInflation } from './inflation.ts';
import type { Style, TextContent } from './items.ts';
import { layOut } from './layout.ts';
import { linkAreas } from './links.ts';
import { openPdf, type Pdf } from './open.ts';
import { pageAnchors } from './page-anchors.ts';
import { placeText } from './place.ts';
import { respell } from './spelling.ts';
import { readRoles, sizeOf } from './structure.ts';
import { share } from './tally.ts';
import { decodeTexFonts } from './tex-fonts.ts';
import { blankUnmapped } from './unmapped.ts';

const MAX_PAGES = 10_000;
/** With more of its text lost than this, a file is not worth calling read. */
const MAX_UNMAPPED_SHARE = 1 / 3;
/**
 * PDF.js reads the tags of a whole table or list for each page that it is on, which would take time by the square of
 * its length. So pages are read without their tags while more have been read than their text accounts for.
 */
const SPARE_TAGS = 100_000;
const TAGS_AN_ITEM = 2;
/** What programs put in the title when the author gave none. */
const NO_TITLE =
  /^(untitled|unknown|\(anonymous\)|document\d*$|microsoft \w+ - )|\.(docx?|html?|pdf|dvi|tex|odt|indd|qxd|rtf)$/i;

/** Turns the codes and names of glyphs into letters. Each font is judged by all of its text. */
function findLetters(pages: PageText[], styles: Record<string, Style>): void {
  const fragments = pages.flatMap((page) => [...page.fragments, ...page.turned.flat()]);
  const fontsThatAre = (trait: 'guessed' | 'bitmap'): Set<string> =>
    new Set(Object.keys(styles).filter((font) => styles[font]![trait]));
  decodeTexFonts(fragments, fontsThatAre('bitmap'));
  if (blankUnmapped(fragments, fontsThatAre('guessed')) > MAX_UNMAPPED_SHARE) {
    throw new Refusal(
      'unreadable',
      "The PDF's fonts cannot be mapped to Unicode: they do not say which letters they draw.",
    );
  }
  respell(fragments);
}

async function readPages(pdf: Pdf): Promise<PageText[]> {
  if (pdf.numPages > MAX_PAGES) throw new Refusal('too_large', `The PDF has more than ${MAX_PAGES} pages.`);
  const pages: PageText[] = [];
  const styles: Record<string, Style> = {};
  let tagsLeft = SPARE_TAGS;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const text: TextContent = await page.getTextContent({ includeMarkedContent: true, disableNormalization: true });
    Object.assign(styles, text.styles);
    // The text is worth having though its tags or links are damaged.
    const isTagged = text.items.some((item) => 'id' in item && item.id);
    const tree = isTagged && tagsLeft > 0 ? await page.getStructTree().catch(() => null) : null;
    tagsLeft += TAGS_AN_ITEM * text.items.length - sizeOf(tree);
    const annotations = await page.getAnnotations().catch(() => []);
    const fields = annotations.filter(({ subtype }) => subtype === 'Widget' || subtype === 'FreeText');
    pages.push(placeText(text, page.view, { roles: readRoles(tree), areas: linkAreas(annotations), fields }));
  }
  findLetters(pages, styles);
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
  return null;
}

export async function readPdf(bytes: Buffer): Promise<DocumentReading> {
  refuseInflation(bytes);
  const pdf = await openPdf(bytes);
  try {
    const [pages, { title, metadata }] = [await readPages(pdf), await readProperties(pdf)];
    const layout = layOut(pages);
    const markdown = htmlToMarkdown(layout.html.normalize());
    const reason = shortfall(pages, markdown);
    return {
      outcome: reason ? 'little_content' : 'ok',
      reason,
      title: title ?? oneLine(layout.title?.normalize()),
      markdown,
      metadata,
      anchors: pageAnchors(markdown, layout.lines),
    };
  } finally {
    await pdf.destroy();
  }
}
