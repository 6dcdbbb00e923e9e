// A page is sent the source of these modules' functions. So a module here declares nothing but types and exported
// functions, and imports them under their own names.
import * as carry from './carry.ts';
import * as controls from './controls.ts';
import * as copy from './copy.ts';
import * as delays from './delays.ts';
import * as ending from './ending.ts';
import * as explorer from './explorer.ts';
import * as labels from './labels.ts';
import * as pagers from './pagers.ts';
import * as panels from './panels.ts';
import * as preparation from './prepare.ts';
import * as purposes from './purposes.ts';
import * as questions from './questions.ts';
import * as reader from './reader.ts';
import * as scrolling from './scrolling.ts';
import * as viewers from './viewers.ts';
import * as watching from './watching.ts';

function program(modules: object[], start: () => unknown): string {
  const functions = modules.flatMap((module) => Object.values(module).map(String));
  return `(() => { ${functions.join('\n')}\nreturn ${start.name}(); })()`;
}

export const PREPARE = program([ending, preparation, questions], preparation.prepare);

const READING = [
  carry,
  controls,
  copy,
  delays,
  explorer,
  labels,
  pagers,
  panels,
  purposes,
  questions,
  reader,
  scrolling,
  viewers,
  watching,
];
export const READER = `globalThis.reader = ${program(READING, reader.createReader)}`;
