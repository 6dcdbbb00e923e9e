import type { CrawlRequestInput } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { go, linkTo } from '../app/address.ts';
import { client } from '../server/client.ts';
import { useAction } from '../server/use-action.ts';
import { Failure } from '../ui/states.tsx';
import { CRAWL_EXAMPLES } from './crawl-request.ts';

export async function startCrawl(request: CrawlRequestInput): Promise<void> {
  go(linkTo(['crawls', (await client.submit(request)).id]));
}

/** A crawl of one site with every default. */
export function QuickStart(): VNode {
  const [url, setUrl] = useState('');
  const { run, error } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => startCrawl({ urls: [url.trim()] }));
  };
  return (
    <>
      <form class="quick" onSubmit={submit}>
        <input
          type="text"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          required
          aria-label="Address of the site"
          placeholder={CRAWL_EXAMPLES.urls}
          value={url}
          onInput={({ currentTarget }) => setUrl(currentTarget.value)}
        />
        <button class="button primary">Crawl</button>
        <a class="button" href={linkTo(['new'], { url })}>
          Options
        </a>
      </form>
      <Failure error={error} />
    </>
  );
}
