import {
  farSlot,
  LEXICON_STEP,
  NAME_SLOTS,
  nameScale,
  NEAR_DECAY,
  nearSlot,
  openingSlot,
  reachOf,
  READ_WORDS,
  scoreNames,
  scoreWords,
  sigmoid,
  WORD_SLOTS,
  wordSalt,
  wordSlot,
  type Lexicon,
} from '@gleaner/extraction/training';
import type { Example } from './labels.ts';
import { seededRandom, shuffled } from './random.ts';

const EPOCHS = 3;
const WORD_RATE = 0.3;
const WORD_DAMPING = 0.0001;
const NAME_RATE = 0.11;
const NAME_DAMPING = 0.0001;

/** AdaGrad, with one step a page, so that a token repeated all over one site counts as one observation. */
class Descent {
  readonly weights: Float32Array;
  private readonly squares: Float32Array;
  private readonly gradient: Float32Array;
  private readonly touched: number[] = [];
  private readonly rate: number;

  /** `damping` keeps the weights of rare tokens small. */
  constructor(slots: number, rate: number, damping: number) {
    this.weights = new Float32Array(slots);
    this.squares = new Float32Array(slots).fill(damping);
    this.gradient = new Float32Array(slots);
    this.rate = rate / LEXICON_STEP;
  }

  add(slot: number, amount: number): void {
    if (this.gradient[slot] === 0) this.touched.push(slot);
    this.gradient[slot]! += amount;
  }

  step(): void {
    for (const slot of this.touched) {
      const gradient = this.gradient[slot]!;
      this.squares[slot]! += gradient ** 2;
      this.weights[slot]! -= (this.rate * gradient) / Math.sqrt(this.squares[slot]!);
      this.gradient[slot] = 0;
    }
    this.touched.length = 0;
  }

  rounded(): Int8Array {
    return new Int8Array(this.weights.map((steps) => Math.max(-127, Math.min(127, Math.round(steps)))));
  }
}

export function trainLexicon(examples: Example[]): Lexicon {
  const words = new Descent(WORD_SLOTS, WORD_RATE, WORD_DAMPING);
  const names = new Descent(NAME_SLOTS, NAME_RATE, NAME_DAMPING);
  const articleNames = new Descent(NAME_SLOTS, NAME_RATE, NAME_DAMPING);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const example of shuffled(examples, random)) {
      learnWords(example, words);
      learnNames(example, names);
      if (example.isArticle) learnNames(example, articleNames);
    }
  }
  return { words: words.rounded(), names: names.rounded(), articleNames: articleNames.rounded() };
}

/** The gradient of `scoreWords`. */
function learnWords({ survey, targets, weights }: Example, descent: Descent): void {
  const scores = scoreWords(survey, descent.weights);
  survey.blocks.forEach((block, index) => {
    if (weights[index] === 0) return;
    const count = Math.min(block.words, READ_WORDS);
    const error = (weights[index]! * (sigmoid(scores[index]!) - targets[index]!)) / Math.sqrt(count + 1);
    const salt = wordSalt(block);
    if (count > 0) descent.add(openingSlot(survey.words[block.wordsStart]!), error);
    for (let at = 0; at < count; at++) descent.add(wordSlot(survey.words[block.wordsStart + at]! ^ salt), error);
  });
  descent.step();
}

/** The gradient of `scoreNames`: each block's error climbs the boxes that its score came down. */
function learnNames({ survey, targets, weights }: Example, descent: Descent): void {
  const { blocks, boxes, names } = survey;
  const scores = scoreNames(survey, descent.weights).ofBlock;
  const near = new Float32Array(boxes.length);
  const far = new Float32Array(boxes.length);
  blocks.forEach((block, index) => {
    if (weights[index] === 0) return;
    const error = weights[index]! * (sigmoid(scores[index]!) - targets[index]!);
    near[block.box.index]! += error;
    far[block.box.index]! += error;
    for (let at = block.namesStart; at < block.namesEnd; at++)
      descent.add(nearSlot(names[at]!), error * nameScale(block));
  });
  for (let index = boxes.length - 1; index > 0; index--) {
    if (far[index] === 0) continue;
    const box = boxes[index]!;
    const scale = nameScale(box) * reachOf(box, boxes[0]!);
    for (let at = box.namesStart; at < box.namesEnd; at++) {
      descent.add(nearSlot(names[at]!), near[index]! * scale);
      descent.add(farSlot(names[at]!), far[index]! * scale);
    }
    near[box.parent!.index]! += NEAR_DECAY * near[index]!;
    far[box.parent!.index]! += far[index]!;
  }
  descent.step();
}
