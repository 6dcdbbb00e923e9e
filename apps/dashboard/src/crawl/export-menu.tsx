import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { isLive } from '../crawls/summary.tsx';
import { serverLink } from '../server/client.ts';
import { Menu } from '../ui/controls.tsx';

/** The most URLs that the sitemap protocol allows in one file. */
const SITEMAP_URLS = 50_000;

type Format = [format: string, label: string, detail: string, whyEmpty?: string | undefined];

function formatsOf(crawl: Crawl): Format[] {
  const noPages = crawl.outcomes.ok ? undefined : `No page ${isLive(crawl) ? 'has been read yet' : 'was read'}`;
  const noText = noPages ?? (crawl.options.content === 'none' ? 'The crawl kept only URLs' : undefined);
  const warc: Format = ['warc', 'WARC', 'The responses, as a web archive'];
  return [
    ['zip', 'Markdown files', "A zip in the site's own folders", noText],
    ['jsonl', 'JSON Lines', 'Every record, in full'],
    ['csv', 'CSV', 'One row a page, with its fields'],
    ['chunks.jsonl', 'Chunks', 'Passages, for a search index', noText],
    ['llms.txt', 'llms.txt', 'A list of pages, for a language model', noPages],
    ['llms-full.txt', 'llms-full.txt', 'All the text in one file', noText],
    [crawl.counts.done > SITEMAP_URLS ? 'sitemaps.zip' : 'sitemap.xml', 'Sitemap', 'The URLs that were read', noPages],
    ...(crawl.options.keepResponses && !isLive(crawl) ? [warc] : []),
  ];
}

export function ExportMenu({ crawl, refuse }: { crawl: Crawl; refuse: (reason: string) => void }): VNode {
  return (
    <Menu icon="download" label="Export">
      {formatsOf(crawl).map(([format, label, detail, whyEmpty]) => {
        const onClick = (event: Event): void => {
          if (!whyEmpty) return;
          event.preventDefault();
          refuse(`${whyEmpty}, so this export would be empty. JSON Lines and CSV say what became of each page.`);
        };
        return (
          <a href={serverLink(`/api/v1/crawls/${crawl.id}/export?format=${format}`)} download onClick={onClick}>
            <strong class={whyEmpty && 'muted'}>{label}</strong> <span class="muted">{whyEmpty ?? detail}</span>
          </a>
        );
      })}
    </Menu>
  );
}
