import { compareCpu } from './cpu.ts';
import { checkManuals } from './manuals.ts';
import { crossValidate } from './quality.ts';
import { retrain } from './retrain.ts';
import { measureScaling } from './scaling.ts';

const USAGE = `Usage: scripts/bench extraction COMMAND
  quality CORPORA   F1 and verdicts, cross-validated by host
  train CORPORA     retrains the committed weights
  cpu CORPORA       CPU a page, against Readability + linkedom + turndown
  manuals DOC       recall and exact code on the Python, PostgreSQL and SQLite manuals
  scaling           time and memory as pages grow
CORPORA holds wcxb/dev and trafilatura/tests. DOC is a usr/share/doc. See docs/extraction-quality.md.`;

const COMMANDS = new Map<string, (directory: string) => void | Promise<void>>([
  ['quality', crossValidate],
  ['train', retrain],
  ['cpu', compareCpu],
  ['manuals', checkManuals],
  ['scaling', measureScaling],
]);

const [name = '', directory] = process.argv.slice(2);
const command = COMMANDS.get(name);
if (command && (directory !== undefined || name === 'scaling')) await command(directory ?? '');
else {
  console.error(USAGE);
  process.exitCode = 2;
}
