import { DOCUMENT_MEDIA_TYPES, GleanerError } from '@gleaner/schema';
import type { Sheet } from './office/cells.ts';
import { officeKind } from './office/kind.ts';
import { readXlsxSheets } from './office/xlsx.ts';
import { refusalOf } from './reading.ts';

export type { Sheet, SheetCell } from './office/cells.ts';

/** The cells of an XLSX, XLS or ODS file, given a zip or an OLE container. Throws a `GleanerError` with the cause. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  const kind = officeKind(bytes, DOCUMENT_MEDIA_TYPES.xlsx);
  if (kind !== 'xlsx' && kind !== 'xls' && kind !== 'ods') {
    throw new GleanerError(
      'invalid',
      `The file is ${kind ? `of type ${kind.toUpperCase()}` : 'an archive'}, not a workbook.`,
    );
  }
  try {
    if (kind === 'xlsx') return readXlsxSheets(bytes);
    return await (await import('./anydoc/index.ts')).readSheetsWithAnydoc(kind, bytes);
  } catch (error) {
    const { outcome, message } = refusalOf(error, kind);
    throw new GleanerError(outcome === 'too_large' ? 'too_large' : 'invalid', message);
  }
}
