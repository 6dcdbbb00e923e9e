import { execFileSync } from 'node:child_process';
import { cpuMsOf, extractPage } from './pages.ts';

const SENTENCE = 'The survey team walked the <a href="/river">river</a> twice, and <em>counted</em> every nest. ';

/** Each shape is a wrapper and a part that is repeated inside it. */
const SHAPES: Record<string, { around: string; part: (index: number) => string }> = {
  article: {
    around: 'article',
    part: (index) =>
      `<h2>Part ${index}</h2><p>${SENTENCE.repeat(4)}</p><ul><li>First</li><li>Second</li></ul><pre>count(${index})</pre>`,
  },
  links: { around: 'ul', part: (index) => `<li class="item"><a href="/items/${index}">Item ${index}</a></li>` },
  table: {
    around: 'table',
    part: (index) => `<tr><td>${index}</td><td>Town ${index}</td><td>North</td><td>${index * 7}</td><td>yes</td></tr>`,
  },
};
const CASES = [
  ...Object.keys(SHAPES).flatMap((shape) => ['200 kB', '2 MB', '10 MB'].map((size) => `${shape}, ${size}`)),
  'table, 10000 rows',
];

/** Runs each case in a process of its own, so that its peak memory is its own. */
export async function measureScaling(only: string): Promise<void> {
  if (only !== '') return measureCase(only);
  console.log('| Page | CPU ms | ms per MB | Added peak MB | Markdown kB |\n|---|--:|--:|--:|--:|');
  for (const one of CASES) execFileSync(process.execPath, [process.argv[1]!, 'scaling', one], { stdio: 'inherit' });
}

async function measureCase(name: string): Promise<void> {
  const [shape = '', amount, unit] = name.split(/,? /);
  const { around, part } = SHAPES[shape]!;
  const parts = unit === 'rows' ? Number(amount) : (Number(amount) * (unit === 'MB' ? 1e6 : 1e3)) / part(5000).length;
  const page = (count: number): Buffer => {
    const body = Array.from({ length: count }, (_, index) => part(index)).join('');
    return Buffer.from(`<title>Survey</title><main><h1>Survey</h1><${around}>${body}</${around}></main>`);
  };
  const [small, bytes] = [page(100), page(parts)];
  for (let round = 0; round < 100; round++) await extractPage(small, 'https://site.test/');

  const before = process.memoryUsage.rss();
  let written = 0;
  const ms = await cpuMsOf(async () => (written = (await extractPage(bytes, 'https://site.test/')).markdown!.length));
  const peak = Math.max(0, process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  console.log(`| ${[name, ...[ms, (ms * 1e6) / bytes.length, peak, written / 1000].map(Math.round)].join(' | ')} |`);
}
