/** Lets pages that are ready wait a moment for those of their crawl that are not, so that they share one commit. */
export class Gathering {
  private unready = 0;
  private group: { complete: Promise<void>; close(): void } | undefined;

  /** Others wait for the page while this work lasts. */
  async during<Result>(work: Promise<Result>): Promise<Result> {
    this.unready++;
    try {
      return await work;
    } finally {
      if (--this.unready === 0) this.group?.close();
    }
  }

  /** Resolves when no page is in work, or `ms` after the first of its group began to wait. */
  async wait(ms: number): Promise<void> {
    if (this.unready === 0) return;
    if (!this.group) {
      let resolve!: () => void;
      const complete = new Promise<void>((done) => (resolve = done));
      const close = (): void => {
        clearTimeout(timer);
        this.group = undefined;
        resolve();
      };
      const timer = setTimeout(close, ms);
      this.group = { complete, close };
    }
    await this.group.complete;
  }
}
