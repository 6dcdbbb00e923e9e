import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCorpus } from './corpus.ts';
import { Trainer } from './train/index.ts';
import { toExample } from './train/labels.ts';

/** Relative to the bundle in packages/bench/dist. */
const WEIGHTS = join(import.meta.dirname, '../../extraction/src/content/model/weights.json');

export function retrain(directory: string): void {
  const pages = loadCorpus(directory);
  writeFileSync(WEIGHTS, `${JSON.stringify(new Trainer(pages.map(toExample)).train(), null, 2)}\n`);
  console.log(`Trained on ${pages.length} pages, and wrote ${WEIGHTS}`);
}
