/** A page that has waited this long goes back to its lane: its crawl has become slow. */
export const PATIENCE_MS = 1500;

/** Pages that were leased ahead, and wait in order for what they need to begin. */
export class WaitingLine<Gift> {
  private readonly takers = new Set<(gift: Gift | null) => void>();

  get size(): number {
    return this.takers.size;
  }

  /** Resolves to null if the page should go back to its lane. */
  wait(signal: AbortSignal): Promise<Gift | null> {
    return new Promise((resolve) => {
      const take = (gift: Gift | null): void => {
        this.takers.delete(take);
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        resolve(gift);
      };
      const giveUp = (): void => take(null);
      const timer = setTimeout(giveUp, signal.aborted ? 0 : PATIENCE_MS);
      signal.addEventListener('abort', giveUp);
      this.takers.add(take);
    });
  }

  /** False if no page waits. */
  give(gift: Gift): boolean {
    const [take] = this.takers;
    take?.(gift);
    return take !== undefined;
  }

  /** Sends the pages back. */
  dismiss(): void {
    for (const take of this.takers) take(null);
  }
}
