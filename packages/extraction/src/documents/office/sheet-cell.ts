/** A cell that shows something. Rows and columns count from 1. */
export interface SheetCell {
  row: number;
  column: number;
  text: string;
  link?: string | undefined;
  /** Whether it holds a number or a date, as a header seldom does. */
  isNumber: boolean;
  /** Where it ends, if it is merged. */
  lastColumn?: number;
}
