import { escapeMarkup } from '../handlers.ts';
import { buildPackage, type OfficeOptions, type Parts, relate, RELATIONSHIPS } from './office.ts';

/** `format` is a pattern, or the number of a built-in one. */
export type XlsxCell = string | number | boolean | null | { value: number; format: string | number };

/** Rows of cells, or the SpreadsheetML inside `worksheet`. */
export type XlsxSheet = XlsxCell[][] | string;

const NAMESPACES = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const FIRST_CUSTOM_FORMAT = 164;

function styles(formats: (string | number)[]): string {
  const custom = formats.map((format, at) =>
    typeof format === 'string'
      ? `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + at}" formatCode="${escapeMarkup(format)}"/>`
      : '',
  );
  const uses = formats.map(
    (format, at) => `<xf numFmtId="${typeof format === 'string' ? FIRST_CUSTOM_FORMAT + at : format}"/>`,
  );
  return `<styleSheet ${NAMESPACES}><numFmts>${custom.join('')}</numFmts><cellXfs>${uses.join('')}</cellXfs></styleSheet>`;
}

export function buildXlsx(
  sheets: Record<string, XlsxSheet>,
  options: OfficeOptions & { date1904?: boolean } = {},
): Buffer {
  const strings: string[] = [];
  const formats: (string | number)[] = [0];

  function write(cell: XlsxCell): string {
    if (cell === null) return '<c/>';
    if (typeof cell === 'string') return `<c t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (typeof cell === 'boolean') return `<c t="b"><v>${Number(cell)}</v></c>`;
    if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
    if (!formats.includes(cell.format)) formats.push(cell.format);
    return `<c s="${formats.indexOf(cell.format)}"><v>${cell.value}</v></c>`;
  }

  const parts: Parts = {};
  const targets: [string, string][] = [];
  const entries = Object.entries(sheets).map(([name, sheet], at) => {
    const content =
      typeof sheet === 'string'
        ? sheet
        : `<sheetData>${sheet.map((row) => `<row>${row.map(write).join('')}</row>`).join('')}</sheetData>`;
    parts[`xl/worksheets/sheet${at + 1}.xml`] = `<worksheet ${NAMESPACES}>${content}</worksheet>`;
    targets.push(['worksheet', `worksheets/sheet${at + 1}.xml`]);
    return `<sheet name="${escapeMarkup(name)}" sheetId="${at + 1}" r:id="r${at}"/>`;
  });
  const settings = `<workbookPr date1904="${options.date1904 ?? false}"/>`;
  const items = strings.map((text) => `<si><t>${escapeMarkup(text)}</t></si>`);
  parts['xl/workbook.xml'] = `<workbook ${NAMESPACES}>${settings}<sheets>${entries.join('')}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] = relate([
    ...targets,
    ['styles', 'styles.xml'],
    ['sharedStrings', 'sharedStrings.xml'],
  ]);
  parts['xl/sharedStrings.xml'] = `<sst ${NAMESPACES}>${items.join('')}</sst>`;
  parts['xl/styles.xml'] = styles(formats);
  return buildPackage('xl/workbook.xml', 'spreadsheetml.sheet', parts, options);
}
