import type { Remedy, Survey } from '@gleaner/schema';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { outcomesOf } from '../crawls/summary.tsx';
import type { Values } from '../forms/draft.ts';
import { remedyInWords, SurveyGroups } from '../steering/survey.tsx';
import { count, plural } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { Loading, Notice } from '../ui/states.tsx';

export type Previewed = Survey | 'reading';

type FillIn = (values: Values) => void;

/** What the form's crawl would take and leave out. */
export function Preview({ of: survey, fillIn }: { of: Previewed; fillIn: FillIn }): VNode {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    section.current!.focus({ preventScroll: true });
    section.current!.scrollIntoView({ block: 'start' });
  }, [survey]);
  return (
    <section class="padded stack preview" aria-label="Preview" tabIndex={-1} ref={section}>
      <h2>Preview</h2>
      {survey === 'reading' ? (
        <Loading text="Reading the sitemaps and the first pages, for up to 30 seconds…" />
      ) : (
        <>
          <Sample survey={survey} />
          <SurveyGroups survey={survey} takenTitle="Would be read" leftTitle="Would be left out">
            {(remedy) => <Take remedy={remedy} fillIn={fillIn} />}
          </SurveyGroups>
        </>
      )}
    </section>
  );
}

function Sample({ survey }: { survey: Survey }): VNode {
  const outcomes = outcomesOf(survey).map(([outcome, pages]) => `${count(pages)} ${outcome}`);
  const asked = `It asked for ${plural(survey.read, 'page')}${outcomes.length > 0 ? `: ${outcomes.join(', ')}` : ''}.`;
  if (!survey.outcomes.ok) return <Notice tone="bad">No page could be read. {asked}</Notice>;
  return (
    <p class="muted">
      {asked} {survey.complete ? 'That is the whole crawl.' : 'A + means that the whole crawl would find more.'}
    </p>
  );
}

function Take({ remedy, fillIn }: { remedy: Remedy; fillIn: FillIn }): VNode {
  const [taken, setTaken] = useState(false);
  const take = (): void => {
    fillIn(remedy.request);
    setTaken(true);
  };
  return (
    <button type="button" class="button" aria-pressed={taken} onClick={take}>
      {taken && <Icon name="check" />} Set {remedyInWords(remedy)}
    </button>
  );
}
