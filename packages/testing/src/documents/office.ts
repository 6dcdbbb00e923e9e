import AdmZip from 'adm-zip';
import { escapeMarkup } from '../handlers.ts';

export type Parts = Record<string, string | Buffer>;

export interface OfficeOptions {
  title?: string;
  author?: string;
  /** Parts to add, or to put in place of those that are built. */
  parts?: Parts;
}

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
export const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export function buildZip(parts: Parts): Buffer {
  const zip = new AdmZip(undefined, { noSort: true });
  for (const [name, content] of Object.entries(parts)) zip.addFile(name, Buffer.from(content));
  return zip.toBuffer();
}

/** A part of relationships. Their ids are `r0`, `r1` and so on. */
export function relate(targets: [type: string, target: string][]): string {
  const items = targets.map(([type, target], at) => {
    const mode = type === 'hyperlink' ? ' TargetMode="External"' : '';
    return `<Relationship Id="r${at}" Type="${RELATIONSHIPS}/${type}" Target="${escapeMarkup(target)}"${mode}/>`;
  });
  return `<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

export function buildPackage(
  main: string,
  mainType: string,
  own: Parts,
  { title = '', author = '', parts }: OfficeOptions,
): Buffer {
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    `<Override PartName="/${main}" ContentType="application/vnd.openxmlformats-officedocument.${mainType}.main+xml"/>`,
  ];
  const namespaces = `xmlns="${PACKAGE}/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`;
  const properties = `<dc:title>${escapeMarkup(title)}</dc:title><dc:creator>${escapeMarkup(author)}</dc:creator>`;
  return buildZip({
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types">${types.join('')}</Types>`,
    '_rels/.rels': relate([['officeDocument', main]]),
    'docProps/core.xml': `<coreProperties ${namespaces}>${properties}</coreProperties>`,
    ...own,
    ...parts,
  });
}
