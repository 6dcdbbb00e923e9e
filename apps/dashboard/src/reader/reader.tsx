import { documentPath } from '@gleaner/client';
import { type Crawl, type PageRecord, readable } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Query } from '../app/address.ts';
import { useTitle } from '../app/title.ts';
import { isLive } from '../crawls/summary.tsx';
import { client, serverLink } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import type { TreePage } from '../site/site-tree.ts';
import { Why } from '../steering/why.tsx';
import { Tabs } from '../ui/controls.tsx';
import { bytes, isWebUrl, plural, withoutScheme } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Json, Source } from '../ui/long-text.tsx';
import { Badge, Meaning, OutsideLink, Time, toneOfOutcome } from '../ui/marks.tsx';
import { Awaited, Empty, Notice } from '../ui/states.tsx';
import { Article } from './article.tsx';
import { DiffView } from './diff-view.tsx';
import { LastText } from './last-text.tsx';
import type { Linking } from './markdown.ts';
import { Values, valuesOf } from './values.tsx';

interface Props {
  crawl: Crawl;
  url: string;
  /** The fragment of a place in the page. */
  at: string | undefined;
  /** What the tree knows of the page. It is replaced when the record is. */
  listed: TreePage | undefined;
  view: string;
  /** The present address with some of its query changed. */
  link: (change: Query) => string;
  linkInside: Linking['inside'];
}

const storedLink = ({ folder, name }: { folder: string; name: string }): string =>
  serverLink(documentPath(folder, name));

export function Reader(props: Props): VNode {
  const { crawl, url, listed, link } = props;
  const loaded = useLoad(
    () => findPage(crawl.id, url),
    [url],
    (page) => (!page && isLive(crawl) ? 1000 : undefined),
  );
  const known = useRef(listed);
  useEffect(() => {
    if (known.current !== listed) loaded.reload();
    known.current = listed;
  }, [listed]);

  return (
    <section class="reader" id="reader" aria-label="Page" tabIndex={0}>
      <a class="button back" href={link({ url: undefined, at: undefined, view: undefined })}>
        <Icon name="left" /> All pages
      </a>
      <Awaited of={loaded}>
        {(page) =>
          page ? (
            <Page {...props} page={page} />
          ) : (
            <>
              <Empty title={isLive(crawl) ? 'This page is not done yet' : 'The crawl has no such page'} />
              <Why crawl={crawl} url={url} />
            </>
          )
        }
      </Awaited>
    </section>
  );
}

/** The server looks up only URLs, so the record of a text that is none is found among its kind. */
async function findPage(id: string, url: string): Promise<PageRecord | null> {
  const byUrl = await client.pages(id, { url }).catch((error: Error & { code?: string }) => {
    if (error.code !== 'invalid') throw error;
  });
  if (byUrl) return byUrl.pages[0] ?? null;
  const { pages } = await client.pages(id, { outcome: 'invalid_url', limit: 1000 });
  return pages.find((page) => page.url === url) ?? null;
}

function Page({ crawl, page, at, view: wanted, link, linkInside }: Props & { page: PageRecord }): VNode {
  const { url, outcome, markdown, screenshot } = page;
  const change = page.change ?? page.held;
  const title = page.title || readable(withoutScheme(url));
  const tone = toneOfOutcome(outcome);
  useTitle('page', title);
  const views = Object.entries({
    last: change === 'removed' && 'Last text',
    rendered: markdown && 'Rendered',
    diff: (change === 'added' || change === 'changed') && 'Diff',
    fields: valuesOf(page).length > 0 && 'Fields',
    source: markdown && 'Source',
    screenshot: screenshot && 'Screenshot',
    record: 'Record',
  }).filter((entry): entry is [string, string] => !!entry[1]);
  const view = views.some(([name]) => name === wanted) ? wanted : views[0]![0];

  return (
    <>
      <header>
        <h2>{title}</h2>
        <p class="url">
          <OutsideLink url={url} />
        </p>
        <Facts page={page} />
        <Relations page={page} linkInside={linkInside} />
      </header>
      {outcome !== 'ok' && (
        <Notice tone={tone === 'bad' || tone === 'warn' ? tone : 'info'}>
          {page.reason ?? <Meaning outcome={outcome} />}
        </Notice>
      )}
      {outcome === 'ok' && page.reason && <Notice tone="warn">{page.reason}</Notice>}
      {outcome === 'ok' && crawl.options.content === 'none' && (
        <Notice tone="info">This crawl only discovered URLs, so it has no Markdown.</Notice>
      )}
      <Tabs
        label="View"
        tabs={views.map(([name, label]) => ({ label, link: link({ view: name }), current: name === view }))}
      />
      {view === 'diff' && <DiffView id={crawl.id} page={page} />}
      {view === 'last' && <LastText id={crawl.id} url={url} linkInside={linkInside} />}
      {view === 'rendered' && <Article page={page} at={at} linkInside={linkInside} />}
      {view === 'fields' && <Values page={page} />}
      {view === 'screenshot' && (
        <img class="screenshot" src={storedLink(screenshot!)} alt="The page as a browser showed it" />
      )}
      {view === 'source' && <Source text={markdown!} />}
      {view === 'record' && <Json value={page} />}
    </>
  );
}

function Facts({ page }: { page: PageRecord }): VNode {
  const { outcome, change, held, status, contentType, depth, attempts, metadata, fetchedAt } = page;
  const facts = [
    page.role,
    status && `HTTP ${status}`,
    contentType,
    `depth ${depth}`,
    attempts > 1 && plural(attempts, 'attempt'),
    metadata.author && `by ${metadata.author}`,
    metadata.published && `published ${metadata.published.slice(0, 10)}`,
    page.rendered && 'loaded in a browser',
    page.truncated && 'cut short',
    fetchedAt && 'fetched ',
  ];
  return (
    <p class="facts muted">
      <Badge word={outcome} tone={toneOfOutcome(outcome)} /> {change && <Badge word={change} />}
      {held && <Badge word={`${held} (held)`} tone="warn" />} {facts.filter(Boolean).join(' · ')}
      {fetchedAt && <Time at={fetchedAt} />}
    </p>
  );
}

function Relations({ page, linkInside }: { page: PageRecord; linkInside: Linking['inside'] }): VNode {
  const { redirectsTo, duplicateOf, parent, file, screenshot } = page;
  const related = Object.entries({ 'Redirects to': redirectsTo, 'Same content as': duplicateOf, 'Found on': parent });
  return (
    <>
      {related.map(
        ([label, url]) =>
          url &&
          isWebUrl(url) && (
            <p class="muted">
              {label} {linkInside(url) ? <a href={linkInside(url)}>{withoutScheme(url)}</a> : <OutsideLink url={url} />}
            </p>
          ),
      )}
      {Object.entries({ Original: file, Screenshot: screenshot }).map(
        ([label, stored]) =>
          stored && (
            <p class="muted">
              {label}: <a href={storedLink(stored)}>{stored.name}</a> ({bytes(stored.size)})
            </p>
          ),
      )}
    </>
  );
}
