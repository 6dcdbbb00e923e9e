import { fence } from './markdown/fence.ts';
import type { Reading } from './types.ts';

/** Text and Markdown stay as they are. JSON and XML are fenced, so that they still parse. */
export function readPlain(kind: 'text' | 'json' | 'xml', source: string): Reading {
  if (source.trim() === '') return { outcome: 'little_content', reason: 'The file is empty.', markdown: '' };
  const text = source.replace(/\r\n?/g, '\n');
  if (kind !== 'text') return { outcome: 'ok', markdown: fence(text.trim(), kind) };
  return {
    outcome: 'ok',
    markdown: text,
    title: /^# +(\S.{0,300})$/m.exec(text.trimStart().split('\n', 1)[0]!)?.[1]?.trim() ?? null,
  };
}
