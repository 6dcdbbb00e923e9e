import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import {
  amountsIn,
  declaredProducts,
  judgePage,
  readDeclared,
  selectContent,
  toMarkdown,
  type Model,
} from '@gleaner/extraction/training';
import { FOLDS, loadCorpus, readBytes, type LabelledPage } from './corpus.ts';
import { expectAtLeast, parsePage } from './pages.ts';
import * as score from './score.ts';
import { Trainer } from './train/index.ts';
import { toExample } from './train/labels.ts';

/** For each of WCXB's page types, the best peer's F1. */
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
  news: 0.965,
};
const OK_TARGET = 0.99;
const HEADLINE_TARGET = 0.95;
const PRICE_TARGET = 0.8;
const HEADLINE = /^# .*/;
const TOTALS: Record<string, typeof score.meanScore> = { trafilatura: score.pooledScore, news: score.harmonicScore };

interface Result {
  page: LabelledPage;
  markdown: string;
  counts: score.Counts;
  /** The prices that the page declares for its product. */
  prices: number[];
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
  reportEssentials(results);
  reportVerdicts(results);
  const lines = results.map(({ page, markdown }) => `${JSON.stringify({ url: pathToFileURL(page.path), markdown })}\n`);
  if (records !== undefined) writeFileSync(records, lines.join(''));
}

function evaluate(page: LabelledPage, model: Model): Result {
  const document = parsePage(readBytes(page));
  const selection = selectContent(document, model);
  const markdown = toMarkdown(selection.roots, { baseUrl: page.url, skip: selection.skip, notesIn: document.children });
  // The news labels leave out the headline.
  const { text } = score.readMarkdown(page.set === 'news' ? markdown.replace(HEADLINE, '') : markdown);
  const whole = score.compareWithLabel(score.readMarkdown(toMarkdown(document.children, {})).text, page);
  // Snippets do not tell the length of the text, so the extracted text stands in for it.
  const words = score.wordsIn(page.set === 'trafilatura' ? text : page.text).length;
  const isProduct = page.set === 'wcxb' && page.type === 'product';
  const products = isProduct ? declaredProducts(readDeclared(document, page.url)) : [];
  return {
    page,
    markdown,
    counts: score.compareWithLabel(text, page),
    prices: products.flatMap(({ offers }) => offers.flatMap(({ price }) => price ?? [])),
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
    'wcxb, label not empty',
    results.filter(({ page }) => page.set === 'wcxb' && page.text !== ''),
    '',
  );
  printRow('wcxb, less unlabelled headlines', results.flatMap(withoutUnlabelledHeadline), '');
}

/** Some of WCXB's labels hold the headline, and others leave it out. */
function withoutUnlabelledHeadline(result: Result): Result[] {
  const { page, markdown } = result;
  if (page.set !== 'wcxb') return [];
  if (score.wordsIn(page.text).join().includes(headlineWords(markdown))) return [result];
  const { text } = score.readMarkdown(markdown.replace(HEADLINE, ''));
  return [{ ...result, counts: score.compareWithLabel(text, page) }];
}

function headlineWords(markdown: string): string {
  return score.wordsIn(score.readMarkdown(HEADLINE.exec(markdown)?.[0] ?? '').text).join();
}

/** Returns the F1. */
function printRow(group: string, members: Result[], target: string): number {
  const total = TOTALS[group] ?? score.meanScore;
  const { f1, precision, recall } = total(members.map(({ counts }) => counts));
  const figures = [f1, precision, recall].map((one) => one.toFixed(4));
  console.log(`| ${[group, members.length, ...figures, target].join(' | ')} |`);
  return f1;
}

/** What F1 hardly counts, and a reader misses at once. */
function reportEssentials(results: Result[]): void {
  const news = results.flatMap(({ page, markdown }) =>
    page.set === 'news' ? [{ found: headlineWords(markdown), wanted: score.wordsIn(page.headline).join() }] : [],
  );
  const headed = news.filter(({ found }) => found !== '');
  const agreeing = headed.filter(({ found, wanted }) => found.includes(wanted));
  console.log(
    `\n${headed.length} of ${news.length} news pages start with a headline; ${agreeing.length} hold the labelled title.`,
  );
  expectAtLeast('The share of news pages with a headline', headed.length / news.length, HEADLINE_TARGET);

  const products = results.filter(({ prices }) => prices.length > 0);
  const priced = products.filter(({ prices, markdown }) =>
    amountsIn(score.readMarkdown(markdown).text).some((amount) => prices.includes(amount)),
  );
  console.log(`${priced.length} of ${products.length} product pages that declare a price have it in their Markdown.`);
  expectAtLeast('The share of product pages with their price', priced.length / products.length, PRICE_TARGET);
}

function reportVerdicts(results: Result[]): void {
  const readable = results.filter(({ isReadable }) => isReadable);
  const refused = readable.filter(({ outcome }) => outcome !== 'ok');
  console.log(`\n${readable.length - refused.length} of ${readable.length} readable pages are ok.`);
  for (const { page, outcome, reason } of refused) console.log(`${outcome} ${page.url} ${reason}`);
  expectAtLeast('The share of readable pages that are ok', 1 - refused.length / readable.length, OK_TARGET);
}
