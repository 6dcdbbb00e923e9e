import type { Evidence } from '../evidence.ts';
import type { Survey } from '../survey.ts';
import { describeBlock } from './block.ts';
import { Context } from './context.ts';
import { describePage } from './page.ts';
import { Row } from './row.ts';

/** Describes the blocks of one page to the model. Any change here calls for `scripts/bench extraction train`. */
export class Features {
  private readonly context: Context;
  /** A row starts with the features of the page, which are put there once. */
  private readonly pageSize: number;

  constructor(
    private readonly survey: Survey,
    private readonly evidence: Evidence,
    readonly row: Row = new Row(),
  ) {
    this.context = new Context(survey, evidence);
    describePage(survey, evidence, row);
    this.pageSize = row.size;
  }

  /** The values hold until the next call. */
  of(index: number): Float32Array {
    this.row.size = this.pageSize;
    describeBlock(this.survey, this.evidence, index, this.row);
    this.context.describe(index, this.row);
    return this.row.values;
  }
}
