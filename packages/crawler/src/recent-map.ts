/** Holds the last `size` to twice `size` keys used. Dropping a whole generation costs less than an LRU list on every hit. */
export class RecentMap<Value> {
  private young = new Map<string, Value>();
  private old = new Map<string, Value>();

  constructor(private readonly size: number) {}

  get(key: string): Value | undefined {
    const value = this.young.get(key);
    if (value !== undefined || this.old.size === 0) return value;
    const older = this.old.get(key);
    if (older !== undefined) this.set(key, older);
    return older;
  }

  set(key: string, value: Value): void {
    this.young.set(key, value);
    if (this.young.size >= this.size) [this.old, this.young] = [this.young, new Map<string, Value>()];
  }
}
