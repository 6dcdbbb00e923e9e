import type { CrawlRequestInput } from '@gleaner/schema';
import type { VNode } from 'preact';
import { linkTo, type Query } from '../app/address.ts';
import { draftOf } from '../forms/draft.ts';
import { fieldsOf } from '../forms/fields.ts';
import { SchemaForm } from '../forms/schema-form.tsx';
import { transport } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { Tabs } from '../ui/controls.tsx';
import { Heading } from '../ui/heading.tsx';
import { Described } from '../ui/marks.tsx';
import { Awaited, Empty, Notice } from '../ui/states.tsx';
import { CRAWL_EXAMPLES, CRAWL_LABELS, crawlSections, loadSchemas, requestLike } from './crawl-request.ts';
import { startCrawl } from './quick-start.tsx';
import { type Step, StepForm } from './step-form.tsx';

export function StartView({ step: name, query }: { step: string | undefined; query: Query }): VNode {
  const steps = useLoad(async () => (await transport.json<{ steps: Step[] }>('GET', '/api/v1/steps')).steps, []);
  const step = steps.value?.find((one) => one.name === name);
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
        <CrawlForm again={query['again']} url={query['url']} />
      )}
    </div>
  );
}

function CrawlForm({ again, url }: { again: string | undefined; url: string | undefined }): VNode {
  const loaded = useLoad(
    () => Promise.all([loadSchemas(), again ? requestLike(again) : { urls: url && [url] }]),
    [again, url],
  );
  return (
    <Awaited of={loaded}>
      {([schemas, request]) => {
        const fields = fieldsOf(schemas.crawl, CRAWL_LABELS);
        return (
          <>
            {again && <CopyNotice id={again} />}
            <SchemaForm
              fields={fields}
              sections={crawlSections(fields)}
              initial={draftOf(fields, request)}
              examples={CRAWL_EXAMPLES}
              action="Start crawl"
              onSubmit={(values) => startCrawl(values as CrawlRequestInput)}
            />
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
