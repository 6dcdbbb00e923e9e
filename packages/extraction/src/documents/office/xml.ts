import { posix } from 'node:path';
import { Parser } from 'htmlparser2';
import { Refusal } from '../reading.ts';
import type { Archive } from './archive.ts';

const MAX_DEPTH = 256;

export type Attributes = Record<string, string | undefined>;

/**
 * Elements go by their local names. `text` is what stands after the last tag within the element. `start` and `end` are
 * its offsets in the part.
 */
export interface Visitor {
  open?(name: string, attributes: Attributes, parent: string | undefined, start: number): void;
  close?(name: string, text: string, parent: string | undefined, end: number): void;
}

/** Walks a part without building a tree. No DTD is read, so no entity expands. */
export function walkXml(xml: string, visitor: Visitor): void {
  const path: string[] = [];
  let text = '';
  const parser: Parser = new Parser(
    {
      onopentag(qualified, attributes) {
        const name = qualified.slice(qualified.indexOf(':') + 1);
        visitor.open?.(name, attributes, path.at(-1), parser.startIndex);
        if (path.push(name) > MAX_DEPTH) throw new Refusal('unreadable', `The file nests more than ${MAX_DEPTH} deep.`);
        text = '';
      },
      ontext(more) {
        text += more;
      },
      onclosetag() {
        const name = path.pop()!;
        visitor.close?.(name, text, path.at(-1), xml.indexOf('>', parser.endIndex) + 1);
        text = '';
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

/** The `r:id` attribute, whatever its prefix. */
export function relationshipId(attributes: Attributes): string {
  return Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
}

/** What a part refers to, by id: a URL, or the name of another part. `type` is the last word of the type's URI. */
export function relationships(archive: Archive, part: string): Map<string, { type: string; target: string }> {
  const { dir, base } = posix.parse(part);
  const found = new Map<string, { type: string; target: string }>();
  walkXml(archive.text(`${dir}/_rels/${base}.rels`), {
    open(_name, { Id, Type = '', Target = '', TargetMode }) {
      const target = TargetMode === 'External' ? Target : posix.resolve('/', dir, Target);
      if (Id) found.set(Id, { type: posix.basename(Type), target });
    },
  });
  return found;
}
