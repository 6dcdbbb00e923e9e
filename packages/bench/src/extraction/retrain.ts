import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCorpus } from './corpus.ts';
import { Trainer } from './train/index.ts';
import { toExample } from './train/labels.ts';

/** Relative to the bundle in packages/bench/dist. */
const WEIGHTS = join(import.meta.dirname, '../../extraction/src/content/model/weights.json');
const CREDIT =
  'Trained on WCXB (Murrough Foley, CC BY 4.0), on the evaluation set of trafilatura ' +
  '(Adrien Barbaresi and colleagues, Apache-2.0) and on the test pages of Fundus ' +
  '(Max Dallabetta, Conrad Dobberstein, Aaron Wey and contributors, MIT).';

export function retrain(directory: string): void {
  const pages = loadCorpus(directory);
  const trainer = new Trainer(pages.map(toExample));
  const weights = { credit: CREDIT, features: trainer.featureNames(), ...trainer.train() };
  writeFileSync(WEIGHTS, `${JSON.stringify(weights, arraysAsBase64, 2)}\n`);
  console.log(`Trained on ${pages.length} pages, and wrote ${WEIGHTS}`);
}

export function arraysAsBase64(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? Buffer.from(value.buffer).toString('base64') : value;
}
