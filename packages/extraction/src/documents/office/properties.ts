import { blankMetadata } from '@gleaner/schema';
import { type DocumentReading, oneLine } from '../reading.ts';
import type { Archive } from './archive.ts';
import { walkXml } from './xml.ts';

/** What a file says of itself, under the names of Dublin Core. */
export type Properties = Map<string, string>;

function propertiesPart(archive: Archive): string {
  let part = archive.has('meta.xml') ? 'meta.xml' : 'docProps/core.xml';
  walkXml(archive.text('META-INF/container.xml'), {
    open(name, attributes) {
      if (name === 'rootfile') part = attributes['full-path'] ?? part;
    },
  });
  return part;
}

/** From the core properties (ECMA-376 part 2, 8.3), OpenDocument's `meta.xml` or an EPUB's package document. */
export function packageProperties(archive: Archive): Properties {
  const properties: Properties = new Map();
  walkXml(archive.text(propertiesPart(archive)), {
    close(name, text) {
      if (text.trim() && !properties.has(name)) properties.set(name, text);
    },
  });
  // In OpenDocument, `creator` and `date` tell of the last change.
  if (archive.has('meta.xml')) properties.delete('date');
  return properties;
}

/** The reading of a file with this text and these properties. */
export function readingOf(markdown: string, properties: Properties, heading: string | null = null): DocumentReading {
  const get = (...names: string[]): string | null =>
    names.map((name) => oneLine(properties.get(name))).find(Boolean) ?? null;
  const created = get('created', 'creation-date', 'date') ?? '';
  return {
    outcome: markdown ? 'ok' : 'little_content',
    reason: markdown ? null : 'The file holds no text.',
    title: get('title') ?? heading,
    markdown,
    metadata: {
      ...blankMetadata(),
      author: get('initial-creator', 'creator'),
      published: /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-][\d:]+)?)?$/.exec(created)?.[0] ?? null,
      language: get('language'),
      description: get('description', 'subject'),
    },
  };
}
