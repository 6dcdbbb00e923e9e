import { hasCode } from '@gleaner/schema';
import type { VNode } from 'preact';
import { go, linkTo } from '../app/address.ts';
import { useRemembered, withStorage } from '../app/memory.ts';
import { CrawlRows } from '../crawls/crawl-list.tsx';
import { isLive } from '../crawls/summary.tsx';
import type { Values } from '../forms/draft.ts';
import { parseExact } from '../forms/exact-json.ts';
import { fieldsOf, type JsonSchema } from '../forms/fields.ts';
import { SchemaForm } from '../forms/schema-form.tsx';
import { client, serverLink, transport } from '../server/client.ts';
import { sendOnce } from '../server/once.ts';
import { useLoad } from '../server/use-load.ts';
import { Json } from '../ui/long-text.tsx';
import { Awaited, Notice } from '../ui/states.tsx';

export interface Step {
  name: string;
  title: string;
  description: string;
  schema: JsonSchema;
}

const EXAMPLES = {
  urlVar: 'https://example.com/',
  records: '[{ "url": "https://news.example.com/rates" }]',
  'settings.urls': 'https://example.com/',
  'settings.responseKey': 'extractedContent',
};

/** `run` is the crawl of a run, so that its reply has a link. Without it, this tab's last run of the step is shown. */
export function StepForm({ step, run: linked }: { step: Step; run: string | undefined }): VNode {
  const path = `/api/v1/steps/${step.name}`;
  const run = linked ?? withStorage('sessionStorage', (storage) => storage.getItem(path));
  /** The reply of a run that had nothing to fetch, and so no crawl. */
  const [instant, setInstant] = useRemembered<Values | undefined>(path, undefined);
  const fields = fieldsOf(step.schema).toSorted((a, b) => Number(b.required) - Number(a.required));

  const submit = async (body: Values): Promise<void> => {
    const reply = await sendOnce([path, body], (idempotencyKey) =>
      transport.json<Values>('POST', path, { body, idempotencyKey, query: { wait: false } }),
    );
    const id = (reply['crawlId'] ?? reply['crawl_id']) as string | undefined;
    withStorage('sessionStorage', (storage) => storage.setItem(path, id ?? ''));
    setInstant(id ? undefined : reply);
    go(linkTo(['new', step.name], { run: id }));
    scrollTo(0, 0);
  };
  return (
    <div class="stack">
      {run && <Run key={run} id={run} path={`${path}/${encodeURIComponent(run)}`} />}
      {instant && !run && (
        <section class="card padded">
          <h2>Reply</h2>
          <Json value={instant} />
        </section>
      )}
      <SchemaForm
        fields={fields}
        sections={[{ fields }]}
        memory={path}
        examples={EXAMPLES}
        action="Run step"
        onSubmit={submit}
      />
    </div>
  );
}

function Run({ id, path }: { id: string; path: string }): VNode {
  const loaded = useLoad(
    () => client.get(id),
    [id],
    (crawl) => (isLive(crawl) ? 500 : undefined),
  );
  if (hasCode(loaded.error, 'not_found'))
    return <Notice tone="info">That run has been deleted, with its reply.</Notice>;
  return (
    <Awaited of={loaded}>
      {(crawl) => (
        <>
          <CrawlRows crawls={[crawl]} />
          {crawl.stoppedBy === 'deadline' && (
            <Notice tone="warn">The step ran out of time. This is what it had.</Notice>
          )}
          {!isLive(crawl) && <Reply id={id} path={`${path}?partial=true`} />}
        </>
      )}
    </Awaited>
  );
}

function Reply({ id, path }: { id: string; path: string }): VNode {
  const reply = useLoad(async () => {
    const pieces: BlobPart[] = [];
    for await (const piece of transport.bytes(path)) pieces.push(piece as BlobPart);
    return parseExact(await new Blob(pieces).text());
  }, [path]);
  return (
    <section class="card reply" aria-label="Reply">
      <header>
        <h2>Reply</h2>
        <a href={serverLink(path)} download={`${id}.json`}>
          Download
        </a>
      </header>
      <div class="padded" tabIndex={0}>
        <Awaited of={reply}>{(value) => <Json value={value} />}</Awaited>
      </div>
    </section>
  );
}
