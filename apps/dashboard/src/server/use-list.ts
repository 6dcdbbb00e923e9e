import type { Batch, Paging } from '@gleaner/schema';
import { visitId } from '../app/address.ts';
import { useRemembered } from '../app/memory.ts';
import { type Loaded, useLoad } from './use-load.ts';

const BATCH = 50;

export interface Listed<Item> extends Loaded<Item[]> {
  /** Present while the server has more. */
  showMore: (() => void) | undefined;
}

/** The start of a listing, refreshed as a whole so that new and deleted items leave no gap. */
export function useList<Reply extends Batch, Item>(
  read: (paging: Paging) => Promise<Reply>,
  itemsOf: (reply: Reply) => Item[],
  everyMs: number,
  keys: unknown[] = [],
): Listed<Item> {
  const [wanted, setWanted] = useRemembered(`list ${visitId()}`, BATCH);
  const load = async (): Promise<{ items: Item[]; hasMore: boolean }> => {
    const items: Item[] = [];
    for (let cursor: string | undefined; ;) {
      const reply = await read({ cursor, limit: Math.min(wanted - items.length, 1000) });
      items.push(...itemsOf(reply));
      if (!reply.hasMore || items.length >= wanted) return { items, hasMore: reply.hasMore };
      cursor = reply.cursor;
    }
  };
  const { value, error, reload } = useLoad(load, keys, everyMs);
  const showMore = (): void => {
    setWanted(wanted * 2);
    reload();
  };
  return { value: value?.items, error, reload, showMore: value?.hasMore ? showMore : undefined };
}
