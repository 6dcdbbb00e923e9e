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

/** WCXB labels a page with its whole main text; trafilatura's set with snippets that must and must not appear. */
export type LabelledPage = Page &
  ({ set: 'wcxb'; type: string; text: string } | { set: 'trafilatura'; with: string[]; without: string[] });

interface WcxbLabel {
  url?: string;
  _internal?: { page_type?: string | { primary: string } };
  ground_truth: { main_content?: string };
}

/** `directory` holds `wcxb/dev` and `trafilatura/tests`, each in its publisher's layout. */
export function loadCorpus(directory: string): LabelledPage[] {
  const [wcxb, trafilatura] = [join(directory, 'wcxb/dev'), join(directory, 'trafilatura/tests')];
  for (const set of [wcxb, trafilatura]) if (!existsSync(set)) throw new Error(`${set} does not exist`);
  return [...loadWcxb(wcxb), ...loadTrafilatura(trafilatura)];
}

export function readBytes({ path }: { path: string }): Buffer {
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
}

function loadWcxb(directory: string): LabelledPage[] {
  const files = readdirSync(join(directory, 'ground-truth')).sort();
  return files.map((file) => {
    const label = readJson<WcxbLabel>(join(directory, 'ground-truth', file));
    const declared = label._internal?.page_type ?? 'article';
    const type = typeof declared === 'string' ? declared : declared.primary;
    return {
      ...place(join(directory, 'html', file.replace(/json$/, 'html.gz')), label.url),
      set: 'wcxb',
      type: type === 'category' ? 'collection' : type,
      text: label.ground_truth.main_content ?? '',
    };
  });
}

function loadTrafilatura(directory: string): LabelledPage[] {
  const labels = readJson<Record<string, { file: string; with: string[]; without: string[] }>>(
    join(directory, 'evaldata.json'),
  );
  return Object.entries(labels).map(([url, label]) => {
    const cached = join(directory, 'cache', label.file);
    const path = existsSync(cached) ? cached : join(directory, 'eval', label.file);
    return { ...place(path, url), set: 'trafilatura', with: label.with, without: label.without };
  });
}

function place(path: string, labelled = ''): Page {
  const url = URL.canParse(labelled) ? labelled : 'https://unknown.invalid/page';
  const host = new URL(url).hostname.replace(/^www\./, '');
  // The last bytes, because a set may have been sampled by the first.
  return { path, url, fold: createHash('sha256').update(host).digest().readUInt32BE(28) % FOLDS };
}

function readJson<Shape>(path: string): Shape {
  return JSON.parse(readFileSync(path, 'utf8')) as Shape;
}
