import type { StructuredPatchHunk } from 'diff';

const DIFF_TIMEOUT_MS = 200;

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
