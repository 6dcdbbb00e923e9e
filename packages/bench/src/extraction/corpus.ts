import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const FOLDS = 5;

interface Page {
  path: string;
  url: string;
  /** All pages of a host share a fold, so no page is scored by a model that has seen its site. */
  fold: number;
}

/**
 * WCXB labels a page with its whole main text, the news set with its bare body, and trafilatura's set with snippets
 * that must and must not appear.
 */
export type LabelledPage = Page &
  (
    | { set: 'wcxb'; type: string; headline: string; text: string }
    | { set: 'news'; headline: string; text: string }
    | { set: 'trafilatura'; with: string[]; without: string[] }
  );

interface WcxbLabel {
  url?: string;
  _internal?: { page_type?: string | { primary: string } };
  ground_truth: { title?: string | null; main_content?: string };
}

/** How many ways there are to deal the hosts into folds: the words of a SHA-256, less the first. */
export const SPLITS = 7;

/** `directory` holds `wcxb/dev`, `trafilatura/tests` and `news`. `split` counts from 1. */
export function loadCorpus(directory: string, split = 1): LabelledPage[] {
  const [wcxb, trafilatura] = [join(directory, 'wcxb/dev'), join(directory, 'trafilatura/tests')];
  const news = join(directory, 'news');
  for (const set of [wcxb, trafilatura, news]) if (!existsSync(set)) throw new Error(`${set} does not exist`);
  return [...loadWcxb(wcxb, split), ...loadTrafilatura(trafilatura, split), ...loadNews(news, split)];
}

export function readBytes({ path }: { path: string }): Buffer {
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
}

function loadWcxb(directory: string, split: number): LabelledPage[] {
  const files = readdirSync(join(directory, 'ground-truth')).sort();
  return files.map((file) => {
    const label = readJson<WcxbLabel>(join(directory, 'ground-truth', file));
    const declared = label._internal?.page_type ?? 'article';
    const type = typeof declared === 'string' ? declared : declared.primary;
    return {
      ...place(join(directory, 'html', file.replace(/json$/, 'html.gz')), split, label.url),
      set: 'wcxb',
      type: type === 'category' ? 'collection' : type,
      headline: label.ground_truth.title ?? '',
      text: label.ground_truth.main_content ?? '',
    };
  });
}

function loadTrafilatura(directory: string, split: number): LabelledPage[] {
  const labels = readJson<Record<string, { file: string; with: string[]; without: string[] }>>(
    join(directory, 'evaldata.json'),
  );
  return Object.entries(labels).map(([url, label]) => {
    const cached = join(directory, 'cache', label.file);
    const path = existsSync(cached) ? cached : join(directory, 'eval', label.file);
    return { ...place(path, split, url), set: 'trafilatura', with: label.with, without: label.without };
  });
}

function loadNews(directory: string, split: number): LabelledPage[] {
  const labels = readJson<Record<string, { url: string; title: string | null; articleBody: string }>>(
    join(directory, 'ground-truth.json'),
  );
  return Object.entries(labels).map(([name, label]) => ({
    ...place(join(directory, 'html', `${name}.html.gz`), split, label.url),
    set: 'news',
    headline: label.title ?? '',
    text: label.articleBody,
  }));
}

function place(path: string, split: number, labelled = ''): Page {
  const url = URL.canParse(labelled) ? labelled : 'https://unknown.invalid/page';
  const host = new URL(url).hostname.replace(/^www\./, '');
  // From the last bytes back, because a set may have been sampled by the first.
  return {
    path,
    url,
    fold:
      createHash('sha256')
        .update(host)
        .digest()
        .readUInt32BE(32 - 4 * split) % FOLDS,
  };
}

function readJson<Shape>(path: string): Shape {
  return JSON.parse(readFileSync(path, 'utf8')) as Shape;
}
