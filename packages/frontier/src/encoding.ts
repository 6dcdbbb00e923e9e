import type { Change, Outcome } from '@gleaner/schema';
import type { Detail, Entry, Kind, Lease, Row } from './work.ts';

export const prefixOf = (crawlId: string): string => `gleaner:{crawl:${crawlId}}:`;

export const entryOf = ({ kind, id, path }: Lease): string => kind + id + path;

export function leaseOf(jobId: string, lane: string, entry: string): Lease {
  return { jobId, lane, kind: entry[0] as Kind, id: entry.slice(1, 17), path: entry.slice(17) };
}

export interface EncodedEntry extends Omit<Entry, 'detail' | 'suspicion'> {
  suspicion: string | undefined;
  detail: string;
  /** What pages with the same content share. */
  content: string | undefined;
}

const CONTENT_KEY_CHARS = 24;

export const contentKeyOf = ({ outcome, detail }: Entry): string | undefined =>
  outcome === 'ok' ? (detail.content ?? detail.contentHash?.slice(0, CONTENT_KEY_CHARS)) : undefined;

/** Text from sites travels as JSON inside JSON, so Lua never has to read it. */
export function encodeEntry({
  outcome,
  change,
  linked,
  suspicion,
  twin,
  copy,
  gist,
  detail: given,
}: Entry): EncodedEntry {
  const detail = copy && copy.hash ? { ...given, content: copy.hash.slice(0, CONTENT_KEY_CHARS) } : given;
  const content = copy === false ? undefined : contentKeyOf({ outcome, detail });
  return {
    outcome,
    change,
    linked,
    twin,
    copy,
    gist,
    suspicion: JSON.stringify(suspicion),
    detail: JSON.stringify(detail),
    content,
  };
}

const HELD = 'held:';
const DONE = /^(\d+) (\S+) (\S+) (\d) (\w) (\S+) (\S+) (\S+) (.*)$/s;

export function decodeDone(done: string): Omit<Row, 'id' | 'depth' | 'parent' | 'parentId'> {
  const [, position, outcome, change, linked, kind, origin, path, duplicateId, json] = DONE.exec(done)!;
  const detail = JSON.parse(json!) as Detail;
  const isHeld = change!.startsWith(HELD);
  return {
    position: Number(position),
    kind: kind as Kind,
    url: detail.text ?? origin! + path!,
    outcome: outcome as Outcome,
    change: change === '-' || isHeld ? undefined : (change as Change),
    held: isHeld ? (change!.slice(HELD.length) as Row['held']) : undefined,
    linked: linked === '1',
    duplicateId: duplicateId!,
    detail,
  };
}

export type EncodedRow = [id: string, seen: string, done: string, parent: string | false, duplicateOf: string | false];

export function decodeRow([id, seen, done, parent, duplicateOf]: EncodedRow): Row {
  const [depth, parentId] = seen.split(' ');
  return Object.assign(decodeDone(done), {
    id,
    depth: Number(depth),
    parent: parent || null,
    parentId: parentId!,
    duplicateOf: duplicateOf || undefined,
  });
}

export interface RestoredRow {
  position: number;
  id: string;
  seen: string;
  done: string;
  content: string | undefined;
}

export function encodeRow(row: Row): RestoredRow {
  const { position, id, outcome, kind, url } = row;
  const change = row.held ? HELD + row.held : (row.change ?? '-');
  const { detail, content } = encodeEntry(row);
  const origin = outcome === 'invalid_url' && row.detail.text !== undefined ? null : new URL(url).origin;
  const place = origin ? `${origin} ${url.slice(origin.length)}` : '- -';
  const done = `${position} ${outcome} ${change} ${row.linked ? 1 : 0} ${kind} ${place} ${row.duplicateId} ${detail}`;
  return { position, id, seen: `${row.depth} ${row.parentId}`, done, content };
}
