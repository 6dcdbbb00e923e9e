/** When one worker should next look at each crawl. Only a hint: the lanes in Redis say what is really due. */
export class Agenda {
  private readonly dueAt = new Map<string, number>();

  /** Makes the crawl due in `ms`, unless it is due sooner. */
  expect(crawlId: string, ms = 0): void {
    this.dueAt.set(crawlId, Math.min(this.dueAt.get(crawlId) ?? Infinity, performance.now() + ms));
  }

  get isEmpty(): boolean {
    return this.dueAt.size === 0;
  }

  has(crawlId: string): boolean {
    return this.dueAt.has(crawlId);
  }

  drop(crawlId: string): void {
    this.dueAt.delete(crawlId);
  }

  keepOnly(crawlIds: Set<string>): void {
    for (const id of this.dueAt.keys()) if (!crawlIds.has(id)) this.drop(id);
  }

  /** The due crawls that have waited longest. They go to the back of the rotation, and are due again in `fallbackMs`. */
  take(count: number, fallbackMs: number): string[] {
    const now = performance.now();
    const due: string[] = [];
    for (const [id, at] of this.dueAt) if (at <= now && due.push(id) === count) break;
    for (const id of due) {
      this.drop(id);
      this.expect(id, fallbackMs);
    }
    return due;
  }

  nextInMs(): number {
    let next = Infinity;
    for (const at of this.dueAt.values()) next = Math.min(next, at);
    return next - performance.now();
  }
}
