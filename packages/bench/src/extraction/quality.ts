import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Genre, judgePage, selectContent, toMarkdown, type Model } from '@gleaner/extraction/training';
import { FOLDS, loadCorpus, readBytes, type LabelledPage } from './corpus.ts';
import { expectAtLeast, parsePage } from './pages.ts';
import * as score from './score.ts';
import { Trainer } from './train/index.ts';
import { toExample } from './train/labels.ts';

/** For each page type, the best peer's F1. */
const TARGETS: Record<string, number> = {
  wcxb: 0.88,
  article: 0.932,
  documentation: 0.93,
  service: 0.759,
  forum: 0.7,
  product: 0.59,
  listing: 0.576,
  collection: 0.569,
  trafilatura: 0.945,
};
const OK_TARGET = 0.99;

interface Result {
  page: LabelledPage;
  markdown: string;
  counts: score.Counts;
  /** An article whose JSON-LD calls it news. */
  isNews: boolean;
  outcome: string;
  reason: string | null;
  /** The labelled text is in the HTML and over 100 words long, so the verdict must be `ok`. */
  isReadable: boolean;
}

export interface QualityOptions {
  /** Which way to deal the hosts into folds. */
  split: number;
  /** A file for each page's Markdown as JSON Lines, for other scorers. */
  records?: string | undefined;
}

/** Scores each page with a model that was trained without the page's host. */
export function crossValidate(directory: string, { split, records }: QualityOptions): void {
  const pages = loadCorpus(directory, split);
  const trainer = new Trainer(pages.map(toExample));
  const models = Array.from({ length: FOLDS }, (_, fold) => trainer.train(fold));
  const results = pages.map((page) => evaluate(page, models[page.fold]!));
  reportScores(results);
  reportVerdicts(results);
  const lines = results.map(({ page, markdown }) => `${JSON.stringify({ url: pathToFileURL(page.path), markdown })}\n`);
  if (records !== undefined) writeFileSync(records, lines.join(''));
}

function evaluate(page: LabelledPage, model: Model): Result {
  const document = parsePage(readBytes(page));
  const selection = selectContent(document, model);
  const markdown = toMarkdown(selection.roots, { baseUrl: page.url, skip: selection.skip, notesIn: document.children });
  const { text } = score.readMarkdown(markdown);
  const whole = score.compareWithLabel(score.readMarkdown(toMarkdown(document.children, {})).text, page);
  // Snippets do not tell the length of the text, so the extracted text stands in for it.
  const words = score.wordsIn(page.set === 'wcxb' ? page.text : text).length;
  const genres = selection.blocks?.survey.declared.genres ?? 0;
  return {
    page,
    markdown,
    counts: score.compareWithLabel(text, page),
    isNews: page.set === 'wcxb' && page.type === 'article' && (genres & Genre.NEWS) !== 0,
    ...judgePage({ document, selection, markdown }),
    isReadable: words > 100 && score.scoreOf(whole).recall >= 0.8,
  };
}

function reportScores(results: Result[]): void {
  console.log('| Pages | Count | F1 | Precision | Recall | Target |\n|---|--:|--:|--:|--:|--:|');
  for (const [group, target] of Object.entries(TARGETS)) {
    const members = results.filter(({ page }) => page.set === group || (page.set === 'wcxb' && page.type === group));
    expectAtLeast(`F1 on ${group}`, printRow(group, members, target.toFixed(3)), target);
  }
  printRow(
    'wcxb, news',
    results.filter(({ isNews }) => isNews),
    '',
  );
  printRow(
    'wcxb, label not empty',
    results.filter(({ page }) => page.set === 'wcxb' && page.text !== ''),
    '',
  );
}

/** Returns the F1. */
function printRow(group: string, members: Result[], target: string): number {
  const total = group === 'trafilatura' ? score.pooledScore : score.meanScore;
  const { f1, precision, recall } = total(members.map(({ counts }) => counts));
  const figures = [f1, precision, recall].map((one) => one.toFixed(4));
  console.log(`| ${[group, members.length, ...figures, target].join(' | ')} |`);
  return f1;
}

function reportVerdicts(results: Result[]): void {
  const readable = results.filter(({ isReadable }) => isReadable);
  const refused = readable.filter(({ outcome }) => outcome !== 'ok');
  console.log(`\n${readable.length - refused.length} of ${readable.length} readable pages are ok.`);
  for (const { page, outcome, reason } of refused) console.log(`${outcome} ${page.url} ${reason}`);
  expectAtLeast('The share of readable pages that are ok', 1 - refused.length / readable.length, OK_TARGET);
}
