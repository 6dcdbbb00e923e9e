import { layoutOf, mix, surveyOf, wordsOf, type Block, type Layout, type Survey } from '@gleaner/extraction/training';
import { readBytes, type LabelledPage } from '../corpus.ts';
import { parsePage } from '../pages.ts';

/** A page to learn from. For each block: how much of it is content, and how much a mistake on it costs. */
export interface Example {
  survey: Survey;
  fold: number;
  isArticle: boolean;
  targets: Float32Array;
  weights: Float32Array;
  /** Only where the label is the whole text. */
  leftover?: Leftover;
}

/** What alignment left of a label. */
export interface Leftover {
  /** How often each word is in the label beyond its times in aligned blocks. */
  words: Map<number, number>;
  /** From 0 to 1. A label that is mostly absent from the HTML was made from a rendered page, and says little. */
  trust: number;
}

/** Long runs of words are matched first, because a short one may also occur in a menu. */
const RUN_LENGTHS = [64, 32, 16, 8, 4];
/** A block too short for a run is matched only this near to a block that has been. */
const SHORT_BLOCK_REACH = 6;
/** Added to every block's words, so that a heading counts for more than its length. */
const BLOCK_BONUS = 6;
/** No block outweighs this share of its page. */
const HEAVIEST = 0.15;
const SNIPPET_WEIGHT = 0.16;
/** Added to every label's words, so that pages with next to no text do not rule the training. */
const SHORTEST_PAGE = 100;

export function toExample(page: LabelledPage): Example {
  const survey = surveyOf(layoutOf(parsePage(readBytes(page))));
  releaseTree(survey);
  const { length } = survey.blocks;
  const isArticle = page.set !== 'wcxb' || page.type === 'article' || page.type === 'documentation';
  const [targets, weights] = [new Float32Array(length), new Float32Array(length)];
  const example: Example = { survey, fold: page.fold, isArticle, targets, weights };
  if (page.set === 'wcxb') example.leftover = labelByText(example, wordsOf(page.text));
  else if (page.set === 'news') labelByBody(example, wordsOf(page.text));
  else labelBySnippets(example, page.with, page.without);
  return example;
}

/** Features read no nodes, and the trees of a whole corpus would take gigabytes. */
function releaseTree(survey: Survey): void {
  for (const box of survey.boxes) Object.assign(box, { node: null });
  for (const block of survey.blocks) Object.assign(block, { first: null, last: null, wrapper: null });
  survey.declarations = [];
  // A slice of the page's source keeps all of it alive.
  for (const [field, value] of Object.entries(survey.declared)) {
    if (typeof value === 'string') Object.assign(survey.declared, { [field]: '' });
  }
}

function labelByText({ survey, targets, weights }: Example, label: number[]): Leftover {
  const matched = align(survey, label);
  const found = matched.reduce((sum, one) => sum + one, 0);
  const trust = Math.min(1, Math.max(0, (found / (label.length + 1) - 0.3) / 0.5));
  const left = new Map<number, number>();
  for (const word of label) left.set(word, (left.get(word) ?? 0) + 1);
  survey.blocks.forEach((block, index) => {
    const { wordsStart, words } = block;
    if (words === 0) return;
    targets[index] = matched.subarray(wordsStart, wordsStart + words).reduce((sum, one) => sum + one, 0) / words;
    weights[index] = trust * weightOf(block, found);
    if (targets[index] <= 0.5) return;
    for (const word of survey.words.slice(wordsStart, wordsStart + words)) left.set(word, (left.get(word) ?? 0) - 1);
  });
  return { words: new Map([...left].filter(([, count]) => count > 0)), trust };
}

/** A bare body is copied from its page, so nothing is left over. It leaves out the headline, which is content. */
function labelByBody(example: Example, body: number[]): void {
  labelByText(example, body);
  if (example.survey.titleAt >= 0) example.weights[example.survey.titleAt] = 0;
}

/** What a mistake on a block costs, on a page whose text has `pageWords` words. */
export function weightOf({ words }: Block, pageWords: number): number {
  return words === 0 ? 0 : Math.min(HEAVIEST, (words + BLOCK_BONUS) / (pageWords + SHORTEST_PAGE));
}

/** Marks the page's words that are in the label. Each word of the label is used once. */
function align({ words, blocks }: Layout, label: number[]): Uint8Array {
  const matched = new Uint8Array(words.length);
  const used = new Uint8Array(label.length);
  const runFrom = (at: number, from: number): number => {
    let run = 0;
    while (from + run < label.length && words[at + run] === label[from + run]) {
      if (matched[at + run] || used[from + run]) break;
      run++;
    }
    return run;
  };
  const claim = (at: number, starts: number[] | undefined, least: number, most: number): boolean => {
    const from = starts?.find((start) => runFrom(at, start) >= least);
    if (from === undefined) return false;
    const run = Math.min(most, runFrom(at, from));
    matched.fill(1, at, at + run);
    used.fill(1, from, from + run);
    return true;
  };

  const shortest = RUN_LENGTHS.at(-1)!;
  const runs = indexRuns(label, shortest);
  for (const least of RUN_LENGTHS) {
    for (let at = 0; at < words.length; at++) {
      if (!matched[at]) claim(at, runs.get(hashRun(words, at, shortest)), least, Infinity);
    }
  }

  const singles = indexRuns(label, 1);
  const sweep = (order: typeof blocks): void => {
    let distance = Infinity;
    for (const { wordsStart: at, words: count } of order) {
      const isNear = count > 0 && count < shortest && distance < SHORT_BLOCK_REACH;
      const isContent = matched[at] || (isNear && claim(at, singles.get(hashRun(words, at, 1)), count, count));
      distance = isContent ? 0 : distance + 1;
    }
  };
  sweep(blocks);
  sweep(blocks.toReversed());
  return matched;
}

function hashRun(words: number[], at: number, length: number): number {
  let hash = 0;
  for (let offset = 0; offset < length; offset++) hash = mix(hash, words[at + offset] ?? 0);
  return hash;
}

function indexRuns(words: number[], length: number): Map<number, number[]> {
  const starts = new Map<number, number[]>();
  for (let at = 0; at + length <= words.length; at++) {
    const hash = hashRun(words, at, length);
    if (!starts.get(hash)?.push(at)) starts.set(hash, [at]);
  }
  return starts;
}

/** Only the blocks that hold a snippet are labelled. A wanted snippet that occurs twice does not say which is meant. */
function labelBySnippets({ survey, targets, weights }: Example, wanted: string[], unwanted: string[]): void {
  for (const snippet of unwanted) {
    const holders = blocksHolding(survey, wordsOf(snippet));
    for (const index of holders) weights[index] = SNIPPET_WEIGHT / Math.sqrt(holders.length);
  }
  for (const snippet of wanted) {
    const holders = blocksHolding(survey, wordsOf(snippet));
    for (const index of holders) [targets[index], weights[index]] = [1, SNIPPET_WEIGHT / holders.length ** 2];
  }
}

function blocksHolding({ blocks, words }: Layout, snippet: number[]): number[] {
  const holders: number[] = [];
  blocks.forEach(({ wordsStart, words: count }, index) => {
    for (let at = wordsStart; at < wordsStart + count; at++) {
      if (words[at] !== snippet[0] || !snippet.every((word, offset) => words[at + offset] === word)) continue;
      holders.push(index);
      return;
    }
  });
  return holders;
}
