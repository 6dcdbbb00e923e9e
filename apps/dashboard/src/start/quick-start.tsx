import type { CrawlRequestInput } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { go, linkTo, visitId } from '../app/address.ts';
import { useRemembered } from '../app/memory.ts';
import { client } from '../server/client.ts';
import { sendOnce } from '../server/once.ts';
import { useAction } from '../server/use-action.ts';
import { CRAWL_EXAMPLES, startUrlErrors } from './crawl-request.ts';

export async function startCrawl(request: CrawlRequestInput): Promise<void> {
  const { id } = await sendOnce(request, (idempotencyKey) => client.submit(request, { idempotencyKey }));
  go(linkTo(['crawls', id]));
}

/** A crawl of one site with every default. */
export function QuickStart(): VNode {
  const box = useRef<HTMLInputElement>(null);
  const [url, setUrl] = useRemembered(`quick start ${visitId()}`, '');
  const [fault, setFault] = useState<string>();
  const { run, error, dismiss } = useAction();
  const submit = (event: Event): void => {
    event.preventDefault();
    const urls = [url.trim()];
    const [wrong] = startUrlErrors(urls);
    setFault(wrong?.message);
    if (wrong) box.current!.focus();
    else run(() => startCrawl({ urls }));
  };
  const edit = (): void => {
    setUrl(box.current!.value);
    setFault(undefined);
    dismiss();
  };
  const message = fault ?? error?.message;
  return (
    <form class="quick" onSubmit={submit}>
      <input
        ref={box}
        type="text"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        aria-label="Address of the site"
        aria-invalid={fault !== undefined}
        aria-describedby={message && 'quick-error'}
        placeholder={CRAWL_EXAMPLES.urls}
        value={url}
        onInput={edit}
      />
      {message && (
        <p class="error" id="quick-error" role="alert">
          {message}
        </p>
      )}
      <button class="button primary">Crawl</button>
      <a class="button" href={linkTo(['new'], { url })}>
        Options
      </a>
    </form>
  );
}
