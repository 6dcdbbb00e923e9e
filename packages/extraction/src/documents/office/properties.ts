import { blankMetadata } from '@gleaner/schema';
import { type DocumentReading, oneLine } from '../reading.ts';
import type { Archive } from './archive.ts';
import { walkXml } from './xml.ts';

/** The reading of an Office file with this text, under the file's core properties (ECMA-376 part 2, 8.3). */
export function withProperties(archive: Archive, markdown: string, firstHeading: string | null): DocumentReading {
  const properties = new Map<string, string | null>();
  walkXml(archive.text('docProps/core.xml'), { close: (name, text) => properties.set(name, oneLine(text)) });
  const get = (name: string): string | null => properties.get(name) ?? null;
  return {
    outcome: markdown ? 'ok' : 'little_content',
    reason: markdown ? null : 'The file holds no text.',
    title: get('title') ?? firstHeading,
    markdown,
    metadata: {
      ...blankMetadata(),
      author: get('creator'),
      published: /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?$/.exec(get('created') ?? '')?.[0] ?? null,
      language: get('language'),
      description: get('description') ?? get('subject'),
    },
  };
}
