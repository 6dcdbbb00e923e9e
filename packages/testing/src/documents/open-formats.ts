import { escapeMarkup } from '../handlers.ts';
import { buildPackage, buildZip, type OfficeOptions, type Parts, relate, RELATIONSHIPS } from './office.ts';

const DUBLIN_CORE = 'xmlns:dc="http://purl.org/dc/elements/1.1/"';
const ODF_NAMESPACES = Object.entries({
  office: 'office',
  text: 'text',
  table: 'table',
  draw: 'drawing',
  presentation: 'presentation',
  style: 'style',
  meta: 'meta',
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

const dublinCore = ({ title = '', author = '' }: OfficeOptions): string =>
  `<dc:title>${escapeMarkup(title)}</dc:title><dc:creator>${escapeMarkup(author)}</dc:creator>`;

/** `body` is the XML inside `office:text`, `office:spreadsheet` or `office:presentation`. */
export function buildOdf(
  type: 'text' | 'spreadsheet' | 'presentation',
  body: string,
  options: OfficeOptions & { styles?: string } = {},
): Buffer {
  const styles = `<office:automatic-styles>${options.styles ?? ''}</office:automatic-styles>`;
  const content = `${styles}<office:body><office:${type}>${body}</office:${type}></office:body>`;
  return buildZip({
    mimetype: `application/vnd.oasis.opendocument.${type}`,
    'content.xml': `<office:document-content ${ODF_NAMESPACES} xmlns:xlink="http://www.w3.org/1999/xlink">${content}</office:document-content>`,
    'meta.xml': `<office:document-meta ${ODF_NAMESPACES} ${DUBLIN_CORE}><office:meta>${dublinCore(options)}</office:meta></office:document-meta>`,
    ...options.parts,
  });
}

/** Each chapter is the XHTML inside `body`. */
export function buildEpub(chapters: string[], options: OfficeOptions = {}): Buffer {
  const items = chapters.map((_, at) => `<item id="c${at}" href="${at}.xhtml" media-type="application/xhtml+xml"/>`);
  const spine = chapters.map((_, at) => `<itemref idref="c${at}"/>`);
  const files = chapters.map((body, at) => [
    `book/${at}.xhtml`,
    `<html xmlns="http://www.w3.org/1999/xhtml"><body>${body}</body></html>`,
  ]);
  return buildZip({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml':
      '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="book/book.opf"/></rootfiles></container>',
    'book/book.opf': `<package xmlns="http://www.idpf.org/2007/opf"><metadata ${DUBLIN_CORE}>${dublinCore(options)}</metadata><manifest>${items.join('')}</manifest><spine>${spine.join('')}</spine></package>`,
    ...Object.fromEntries(files),
    ...options.parts,
  });
}

const PPTX_NAMESPACES = `xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:r="${RELATIONSHIPS}"`;

/** A text that starts with `<a:` is the DrawingML inside a paragraph. */
export function buildPptx(slides: [title: string, body: string][], options: OfficeOptions = {}): Buffer {
  const shape = (text: string, at: number): string => {
    const runs = text.startsWith('<a:') ? text : `<a:r><a:t>${escapeMarkup(text)}</a:t></a:r>`;
    return `<p:sp><p:nvSpPr><p:nvPr>${at === 0 ? '<p:ph type="title"/>' : ''}</p:nvPr></p:nvSpPr><p:txBody><a:p>${runs}</a:p></p:txBody></p:sp>`;
  };
  const ids = slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="r${at}"/>`);
  const parts: Parts = {
    'ppt/presentation.xml': `<p:presentation ${PPTX_NAMESPACES}><p:sldIdLst>${ids.join('')}</p:sldIdLst></p:presentation>`,
    'ppt/_rels/presentation.xml.rels': relate(slides.map((_, at) => ['slide', `slides/slide${at + 1}.xml`])),
  };
  for (const [at, slide] of slides.entries()) {
    parts[`ppt/slides/slide${at + 1}.xml`] =
      `<p:sld ${PPTX_NAMESPACES}><p:cSld><p:spTree>${slide.map(shape).join('')}</p:spTree></p:cSld></p:sld>`;
  }
  return buildPackage('ppt/presentation.xml', 'presentationml.presentation', parts, options);
}
