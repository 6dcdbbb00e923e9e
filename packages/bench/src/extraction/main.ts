import { parseArgs } from 'node:util';
import { SPLITS } from './corpus.ts';
import { compareCpu } from './cpu.ts';
import { checkManuals } from './manuals.ts';
import { crossValidate, type QualityOptions } from './quality.ts';
import { retrain } from './retrain.ts';
import { measureScaling } from './scaling.ts';

const USAGE = `Usage: scripts/bench extraction COMMAND
  quality CORPORA   F1 and verdicts, cross-validated by host
    --split N       deals the hosts into other folds: 1 (the default) to ${SPLITS}
    --records FILE  writes each page's Markdown as JSON Lines, for other scorers
  train CORPORA     retrains the committed weights
  cpu CORPORA       CPU a page, against Readability + linkedom + turndown
  manuals DOC       recall and exact code on the Python, PostgreSQL and SQLite manuals
  scaling           time and memory as pages grow
CORPORA holds wcxb/dev, trafilatura/tests and news. DOC is a usr/share/doc. See docs/extraction-quality.md.`;

const COMMANDS = new Map<string, (directory: string, options: QualityOptions) => void | Promise<void>>([
  ['quality', crossValidate],
  ['train', retrain],
  ['cpu', compareCpu],
  ['manuals', checkManuals],
  ['scaling', measureScaling],
]);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { split: { type: 'string', default: '1' }, records: { type: 'string' } },
});
const [name = '', directory] = positionals;
const split = Number(values.split);
const isComplete =
  (directory !== undefined || name === 'scaling') && Number.isInteger(split) && split >= 1 && split <= SPLITS;
const command = COMMANDS.get(name);
if (command && isComplete) await command(directory ?? '', { split, records: values.records });
else {
  console.error(USAGE);
  process.exitCode = 2;
}
