import type { PageRecord } from '@gleaner/schema';
import type { VNode } from 'preact';
import { Json } from '../ui/long-text.tsx';

/** What was read from a page besides its text. */
export function valuesOf({ product, fields, data }: PageRecord): [name: string, value: unknown][] {
  return Object.entries({ product, fields, data }).flatMap(([group, values]) =>
    Object.entries(values ?? {}).map(([name, value]): [string, unknown] => [
      group === 'fields' ? name : `${group}.${name}`,
      value,
    ]),
  );
}

export function Values({ page }: { page: PageRecord }): VNode {
  return (
    <dl class="values">
      {valuesOf(page).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>
            {value === null ? (
              <span class="muted">not found</span>
            ) : typeof value === 'object' ? (
              <Json value={value} />
            ) : (
              String(value as string | number | boolean)
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
