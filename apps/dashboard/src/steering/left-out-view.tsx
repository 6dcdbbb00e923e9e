import type { Crawl } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { go, linkTo } from '../app/address.ts';
import { isLive } from '../crawls/summary.tsx';
import { client } from '../server/client.ts';
import { useLoad } from '../server/use-load.ts';
import { AskBox } from '../ui/controls.tsx';
import { Awaited } from '../ui/states.tsx';
import { SurveyGroups } from './survey.tsx';
import { RunAgainWith, Why } from './why.tsx';

const REFRESH_MS = 15_000;

export function LeftOutView({ crawl, url }: { crawl: Crawl; url: string | undefined }): VNode {
  const survey = useLoad(() => client.survey(crawl.id), [crawl.finishedAt], isLive(crawl) ? REFRESH_MS : undefined);
  const explain = (asked: string): string => linkTo(['crawls', crawl.id, 'left-out'], { url: asked });
  // The groups link to their examples, whose answer comes at the top.
  const view = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (url) view.current!.firstElementChild!.scrollIntoView({ block: 'nearest' });
  }, [url]);
  return (
    <div class="stack" ref={view}>
      <AskBox
        label="URL of a missing page"
        example="Is a page missing? Enter its URL"
        action="Explain"
        value={url}
        onSubmit={(asked) => go(explain(asked))}
      />
      {url && <Why crawl={crawl} url={url} />}
      <Awaited of={survey}>
        {(found) => (
          <SurveyGroups survey={found} takenTitle="In the crawl" leftTitle="Found but left out" explain={explain}>
            {(remedy) => <RunAgainWith crawl={crawl} remedy={remedy} />}
          </SurveyGroups>
        )}
      </Awaited>
    </div>
  );
}
