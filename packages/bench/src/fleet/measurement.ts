export interface Measurement {
  /** Markdown. */
  report: string;
  /** Whether every figure is within its target. */
  met: boolean;
}
