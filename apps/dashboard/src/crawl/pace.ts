/** How many pages had been committed at a time. */
export interface Sample {
  at: number;
  pages: number;
}

const MAX_SAMPLES = 2000;

/**
 * Samples on a clock that stood still for `idleMs` in all. Nothing says when that was, but no page is fetched meanwhile,
 * so it is taken from the longest gaps.
 */
export function withoutIdleTime(samples: Sample[], idleMs: number): Sample[] {
  const gaps = samples.map(({ at }, index) => ({ ms: Math.max(at - (samples[index - 1]?.at ?? 0), 0) }));
  for (const gap of gaps.toSorted((a, b) => b.ms - a.ms)) {
    const cut = Math.min(gap.ms, idleMs);
    gap.ms -= cut;
    idleMs -= cut;
  }
  let at = 0;
  return samples.map(({ pages }, index) => ({ at: (at += gaps[index]!.ms), pages }));
}

/** A crawl's progress over time. Between two samples, it is taken to be even. */
export class Pace {
  private samples: Sample[];

  constructor(readonly startedAt: number) {
    this.samples = [{ at: startedAt, pages: 0 }];
  }

  get last(): Sample {
    return this.samples.at(-1)!;
  }

  /** Fetches end out of order, so a sample may be dated before the last one. */
  add({ at, pages }: Sample): void {
    this.samples.push({ at: Math.max(at, this.last.at), pages: Math.max(pages, this.last.pages) });
    if (this.samples.length > MAX_SAMPLES) {
      this.samples = this.samples.filter((_, index) => index % 2 === 0 || index > MAX_SAMPLES - 100);
    }
  }

  /** Pages a second. */
  rate(from: number, to: number): number {
    return to > from ? (1000 * (this.pagesAt(to) - this.pagesAt(from))) / (to - from) : 0;
  }

  /** The rate in each of `count` equal stretches of the whole time. */
  rates(count: number): number[] {
    const edge = (index: number): number => this.startedAt + ((this.last.at - this.startedAt) * index) / count;
    return Array.from({ length: count }, (_, index) => this.rate(edge(index), edge(index + 1)));
  }

  private pagesAt(time: number): number {
    if (time <= this.startedAt) return 0;
    const index = this.samples.findIndex(({ at }) => at > time);
    if (index < 0) return this.last.pages;
    const [before, after] = [this.samples[index - 1]!, this.samples[index]!];
    return before.pages + ((after.pages - before.pages) * (time - before.at)) / (after.at - before.at);
  }
}
