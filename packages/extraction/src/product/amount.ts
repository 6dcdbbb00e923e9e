/** Digits in groups, with up to three decimals: `1,299.00`, `1.299,00`, `1 299`, `1'299.50`, `1,29,999`. */
export const NUMBER = String.raw`(?:\d{1,3}(?:[ .,'’]\d{3}(?!\d)|,\d\d(?=,\d\d)){1,6}|\d{1,12})(?:[.,]\d{1,3}(?!\d))?`;

const FIRST_NUMBER = new RegExp(NUMBER);
const THREE_DECIMALS = /^(BHD|IQD|JOD|KWD|LYD|OMR|TND)$/;
const DIGIT_ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];

/** With ASCII digits, separators and spaces, whatever the script. */
export function plainDigits(text: string): string {
  return text
    .replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[٠-٩۰-۹०-९০-৯๐-๙]/g, (digit) => {
      const code = digit.charCodeAt(0);
      return String(code - DIGIT_ZEROS.findLast((zero) => zero <= code)!);
    })
    .replace(/[٫٬\u200b-\u200f\u202a-\u202e\u2060]/g, (mark) => (mark === '٫' ? '.' : mark === '٬' ? ',' : ''))
    .replace(/\s+/g, ' ');
}

/** The first number of a text that was written for people. Three digits after a mark are thousands, in most currencies. */
export function parseAmount(text: string, currency: string | null = null): number | null {
  const written = FIRST_NUMBER.exec(plainDigits(text))?.[0];
  if (!written) return null;
  const [, whole = written, mark = '', decimals = ''] = /^(.*)([.,])(\d+)$/.exec(written) ?? [];
  const isDecimal =
    decimals.length < 3 ||
    /^(0|\d{4,})$/.test(whole) ||
    whole.includes(mark === '.' ? ',' : '.') ||
    (THREE_DECIMALS.test(currency ?? '') && !whole.includes(mark));
  return Number(`${whole.replace(/\D/g, '')}${isDecimal ? '.' : ''}${decimals}`);
}

/** A price that was written for machines, where a point is meant to be decimal. Many pages put people's text there. */
export function declaredAmount(value: unknown): number | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null;
  const amount = /^\s*\d+(\.\d+)?\s*$/.test(String(value)) ? Number(value) : parseAmount(String(value));
  return amount !== null && Number.isFinite(amount) && amount > 0 ? amount : null;
}
