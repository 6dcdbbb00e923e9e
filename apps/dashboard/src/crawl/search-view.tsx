import { type Crawl, type Hit, readable } from '@gleaner/schema';
import type { VNode } from 'preact';
import { go, linkTo } from '../app/address.ts';
import { isLive, pageLink } from '../crawls/summary.tsx';
import { splitAtPlace } from '../reader/places.ts';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { AskBox } from '../ui/controls.tsx';
import { plural, withoutScheme } from '../ui/format.ts';
import { OutsideLink } from '../ui/marks.tsx';
import { Awaited, Empty } from '../ui/states.tsx';

const HITS = 30;

export function SearchView({ crawl, words }: { crawl: Crawl; words: string | undefined }): VNode {
  return (
    <div class="stack">
      <AskBox
        label="Search the text of the pages"
        example="A question, or some words"
        action="Search"
        value={words}
        onSubmit={(q) => go(linkTo(['crawls', crawl.id, 'search'], { q }))}
      />
      {crawl.options.content === 'none' ? (
        <Empty title="This crawl kept only URLs, so it has no text to search" />
      ) : words ? (
        <Hits crawl={crawl} words={words} />
      ) : (
        <Empty title="Search the text of every page">
          <p>Each hit is a passage, and opens at its heading. The first search takes a moment, to build an index.</p>
        </Empty>
      )}
    </div>
  );
}

function Hits({ crawl, words }: { crawl: Crawl; words: string }): VNode {
  const loaded = useLoad(() => client.search(crawl.id, words, { limit: HITS }), [words, crawl.finishedAt]);
  return (
    <Awaited of={loaded}>
      {({ hits }) => (
        <>
          <p class="muted" role="status">
            {hits.length === 0
              ? 'No passage fits'
              : `${hits.length === HITS ? 'The best ' : ''}${plural(hits.length, 'passage')}`}
            {isLive(crawl) && ', among the pages read so far'}
          </p>
          {hits.length === 0 ? (
            <Empty title="Try other words">
              <p>Search matches words, not meanings. If a whole page is missing, "Left out" says why.</p>
            </Empty>
          ) : (
            <ol class="card rows hits">
              {hits.map((hit) => (
                <Passage id={crawl.id} hit={hit} words={words} />
              ))}
            </ol>
          )}
        </>
      )}
    </Awaited>
  );
}

function Passage({
  id,
  hit: { url, title, headings, snippet },
  words,
}: {
  id: string;
  hit: Hit;
  words: string;
}): VNode {
  const trail = [...new Set([title, ...headings].filter(Boolean))].join(' › ');
  const shownUrl = readable(withoutScheme(url));
  return (
    <li>
      <a class="hit" href={pageLink(id, ...splitAtPlace(url))}>
        {trail || shownUrl}
      </a>
      <p dir="auto">{marked(snippet, words)}</p>
      <p class="muted">
        <OutsideLink url={url}>{shownUrl}</OutsideLink>
      </p>
    </li>
  );
}

/** Marks the query's longer words where they begin a word of the text. The short ones are seldom why it fits. */
function marked(text: string, query: string): (string | VNode)[] {
  const words = query.match(/[\p{L}\p{N}_]{4,}/gu);
  if (!words) return [text];
  const parts = text.split(new RegExp(`(?<![\\p{L}\\p{N}])((?:${words.join('|')})[a-z]*)`, 'giu'));
  return parts.map((part, index) => (index % 2 === 1 ? <mark>{part}</mark> : part));
}
