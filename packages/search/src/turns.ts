/** Runs tasks one after another for each key, in the order of their coming. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(task);
    const ended: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.last.get(key) === ended && this.last.delete(key));
    this.last.set(key, ended);
    return result;
  }
}
