import type { ExportSource } from './source.ts';

export async function* writeJsonLines(source: ExportSource): AsyncGenerator<string> {
  for await (const batch of source.read()) yield batch.map((page) => `${JSON.stringify(page)}\n`).join('');
}
