import type { CrawlRequestInput } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo, type Query, visitId } from '../app/address.ts';
import { useRemembered } from '../app/memory.ts';
import { useTitle } from '../app/title.ts';
import { draftOf, type Values } from '../forms/draft.ts';
import { fieldsOf } from '../forms/fields.ts';
import { SchemaForm } from '../forms/schema-form.tsx';
import { client, transport } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { Tabs } from '../ui/controls.tsx';
import { Heading } from '../ui/heading.tsx';
import { Described } from '../ui/marks.tsx';
import { Awaited, Empty, Notice } from '../ui/states.tsx';
import { requestFrom, requestLike } from './again.ts';
import { CRAWL_EXAMPLES, CRAWL_LABELS, crawlSections, loadSchemas, startUrlErrors } from './crawl-request.ts';
import { Preview, type Previewed } from './preview.tsx';
import { startCrawl } from './quick-start.tsx';
import { type Step, StepForm } from './step-form.tsx';

export function StartView({ step: name, query }: { step: string | undefined; query: Query }): VNode {
  const steps = useLoad(async () => (await transport.json<{ steps: Step[] }>('GET', '/api/v1/steps')).steps, []);
  const step = steps.value?.find((one) => one.name === name);
  useTitle('tab', step?.title);
  const about = name ? step?.description : "Follows a site's links and turns each page into Markdown";
  const tabs = [
    { label: 'Crawl', link: linkTo(['new']), current: !name },
    ...(steps.value ?? []).map((one) => ({ label: one.title, link: linkTo(['new', one.name]), current: one === step })),
  ];
  return (
    <div class="narrow">
      <Heading title={name ? 'Run a step' : 'New crawl'} detail={about ? <Described text={`${about}.`} /> : '\u00a0'} />
      <Tabs label="Kind of job" tabs={tabs} />
      {name ? (
        <Awaited of={steps}>
          {() =>
            step ? <StepForm key={name} step={step} run={query['run']} /> : <Empty title="There is no such step" />
          }
        </Awaited>
      ) : (
        <CrawlForm key={visitId()} query={query} />
      )}
    </div>
  );
}

function CrawlForm({ query: { again, from, url, with: changes } }: { query: Query }): VNode {
  const start = async (): Promise<Values> => {
    if (from) return requestFrom(from);
    return again ? requestLike(again, changes) : { urls: url && [url] };
  };
  const loaded = useLoad(() => Promise.all([loadSchemas(), start()]), [again, from, url, changes]);
  const [preview, setPreview] = useRemembered<Previewed | undefined>(`preview ${visitId()}`, undefined);
  const lookAhead = async (values: Values): Promise<void> => {
    setPreview('reading');
    try {
      setPreview(await client.preview(values as CrawlRequestInput));
    } catch (error) {
      setPreview(undefined);
      throw error;
    }
  };
  return (
    <Awaited of={loaded}>
      {([schemas, request]) => {
        const fields = fieldsOf(schemas.crawl, CRAWL_LABELS);
        return (
          <>
            {again && <CopyNotice id={again} />}
            {from && (
              <Notice tone="info">
                This reads what <a href={linkTo(['crawls', from])}>an earlier crawl</a> kept, and asks the site nothing.
                Try other selectors or fields; "Changes" then shows the difference.
              </Notice>
            )}
            <SchemaForm
              fields={fields}
              sections={crawlSections(fields)}
              memory={visitId()}
              initial={draftOf(fields, request)}
              examples={CRAWL_EXAMPLES}
              check={({ urls }) => startUrlErrors(urls)}
              action="Start crawl"
              onSubmit={(values) => startCrawl(values as CrawlRequestInput)}
              other={{ action: 'Preview', onSubmit: lookAhead }}
            >
              {(fillIn) => preview && <Preview of={preview} fillIn={fillIn} />}
            </SchemaForm>
          </>
        );
      }}
    </Awaited>
  );
}

export function CopyNotice({ id }: { id: string }): VNode {
  return (
    <Notice tone="info">
      These are the settings of <a href={linkTo(['crawls', id])}>an earlier crawl</a>, which is also the baseline to
      compare with. If it had headers, cookies, a login, a proxy or a webhook, enter them again.
    </Notice>
  );
}
