import { readable } from '@gleaner/schema';
import { useEffect, useState } from 'preact/hooks';
import { randomId } from './memory.ts';

// What is shown is kept in the fragment, as `#/crawls/ID/pages?outcome=ok`, so that every view has a link.

export type Query = Record<string, string | undefined>;

export interface Address {
  path: string[];
  query: Query;
  visit: string;
}

export function linkTo(path: string[], query: Query = {}): string {
  const search = new URLSearchParams(Object.entries(query).filter((pair): pair is [string, string] => !!pair[1]));
  return `#/${path.map(encodeURIComponent).join('/')}${search.size > 0 ? `?${search}` : ''}`;
}

export function go(link: string): void {
  location.hash = link;
}

/** Changes the address without a step in the history. */
export function amend(link: string): void {
  history.replaceState(history.state, '', link);
  dispatchEvent(new Event('hashchange'));
}

/** Names the present step of the history. Back and Forward come to the same name again. */
export function visitId(): string {
  if (!history.state) history.replaceState(randomId(), '');
  return history.state as string;
}

function readAddress(): Address {
  const [path = '', ...search] = location.hash.slice(1).split('?');
  return {
    path: path.split('/').filter(Boolean).map(readable),
    query: Object.fromEntries(new URLSearchParams(search.join('?'))),
    visit: visitId(),
  };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(readAddress);
  useEffect(() => {
    const follow = (): void => setAddress(readAddress());
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return address;
}
