import type { StoredRecord } from '@gleaner/engine';
import type { Version } from '@gleaner/frontier';
import type { Change } from '@gleaner/schema';
import type { StructuredPatchHunk } from 'diff';

const DIFF_TIMEOUT_MS = 200;

/** Undefined where there is no evidence either way: an outage or a wall removes nothing. */
export function changeOf({ outcome, status, contentHash }: StoredRecord, previous: Version | null): Change | undefined {
  if (outcome === 'ok') return !previous ? 'added' : previous.contentHash === contentHash ? 'unchanged' : 'changed';
  const gone = outcome === 'soft_404' || status === 404 || status === 410;
  const moved = outcome === 'redirect' && (status === 301 || status === 308);
  return previous && (gone || moved) ? 'removed' : undefined;
}

/** A unified diff. Texts that are too unlike to compare quickly are shown as replaced whole. */
export async function diffOf(url: string, before: string, after: string): Promise<string> {
  const { structuredPatch } = await import('diff');
  const options = { timeout: DIFF_TIMEOUT_MS, context: 3 };
  const patch = structuredPatch(url, url, `${before}\n`, `${after}\n`, '', '', options);
  const hunks = patch?.hunks ?? [replacement(before.split('\n'), after.split('\n'))];
  const body = hunks.map(
    (hunk) => `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${hunk.lines.join('\n')}\n`,
  );
  return `--- ${url}\n+++ ${url}\n${body.join('')}`;
}

function replacement(from: string[], to: string[]): StructuredPatchHunk {
  const lines = [...from.map((line) => `-${line}`), ...to.map((line) => `+${line}`)];
  return { oldStart: 1, oldLines: from.length, newStart: 1, newLines: to.length, lines };
}
