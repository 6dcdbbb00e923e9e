interface Waiting<Item, Result> {
  item: Item;
  resolve: (result: Result) => void;
  reject: (error: unknown) => void;
}

/**
 * Gathers the items that arrive under one key in the same turn of the event loop, or while that key's last batch is
 * out, and sends them together. An idle process adds no delay; a busy one makes few round trips.
 */
export class Batcher<Item, Result> {
  private readonly waiting = new Map<string, Waiting<Item, Result>[]>();
  private readonly unsent: string[] = [];

  /** `send` gives one result for each item, in order. */
  constructor(
    private readonly send: (items: [Item, ...Item[]]) => Promise<Result[]>,
    private readonly maxItems = 64,
  ) {}

  add(key: string, item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      const queue = this.waiting.get(key);
      if (queue) {
        queue.push({ item, resolve, reject });
        return;
      }
      const fresh = [{ item, resolve, reject }];
      this.waiting.set(key, fresh);
      if (this.unsent.push(key) === 1) setImmediate(() => this.sendAll());
    });
  }

  /** In one tick, so that the connection can put them in one write. */
  private sendAll(): void {
    for (const key of this.unsent.splice(0)) void this.drain(key, this.waiting.get(key)!);
  }

  private async drain(key: string, queue: Waiting<Item, Result>[]): Promise<void> {
    while (queue.length > 0) {
      const batch = queue.splice(0, this.maxItems);
      try {
        const results = await this.send(batch.map(({ item }) => item) as [Item, ...Item[]]);
        batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.waiting.delete(key);
  }
}
