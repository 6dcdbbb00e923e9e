import { useEffect, useState } from 'preact/hooks';

// What is shown is kept in the fragment, as `#/crawls/ID/pages?outcome=ok`, so that every view has a link.

export type Query = Record<string, string | undefined>;

export interface Address {
  path: string[];
  query: Query;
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
  location.replace(link);
}

function readAddress(): Address {
  const [path = '', ...search] = location.hash.slice(1).split('?');
  return {
    path: path.split('/').filter(Boolean).map(readable),
    query: Object.fromEntries(new URLSearchParams(search.join('?'))),
  };
}

/** Text with its percent escapes decoded, unless they are broken. */
export function readable(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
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
