import { readable, type Remedy, type Survey, type UrlGroup } from '@gleaner/schema';
import type { ComponentChildren, VNode } from 'preact';
import { labelOf } from '../forms/fields.ts';
import { CRAWL_LABELS } from '../start/crawl-request.ts';
import { capitalized, count, plural, withoutScheme } from '../ui/format.ts';
import { Notice } from '../ui/states.tsx';

/** In the form's own words, such as "scope: host". */
export function remedyInWords({ request }: Pick<Remedy, 'request'>): string {
  return Object.entries(request)
    .map(([key, value]) => {
      const label = CRAWL_LABELS[key] ?? labelOf(key);
      if (value === true) return `"${label}"`;
      return `${label.toLowerCase()}: ${typeof value === 'number' ? count(value) : String(value)}`;
    })
    .join(', ');
}

interface Props {
  survey: Survey;
  takenTitle: string;
  leftTitle: string;
  /** The link that explains one URL. */
  explain?: (url: string) => string;
  /** The control that takes what was left out. */
  children: (remedy: Remedy) => ComponentChildren;
}

/** URLs by folder and pattern: those that a crawl leaves out, under their reasons, and those that it takes. */
export function SurveyGroups({ survey, takenTitle, leftTitle, explain, children }: Props): VNode {
  const reasons = [...Map.groupBy(survey.leftOut, ({ reason }) => reason)];
  const list = (groups: UrlGroup[]): VNode => (
    <ul class="groups">
      {groups.map(({ pattern, count: urls, example }) => {
        const name = readable(withoutScheme(pattern));
        return (
          <li title={`Such as ${example}`}>
            {explain ? <a href={explain(example)}>{name}</a> : <span>{name}</span>}{' '}
            <span class="number">
              {count(urls)}
              {!survey.complete && '+'}
            </span>
          </li>
        );
      })}
    </ul>
  );
  return (
    <>
      {survey.nearCopies.map(({ folders, pages }) => (
        <Notice tone="warn">
          These folders hold nearly the same pages, {plural(pages, 'page')} in all. To keep one, exclude the others:{' '}
          {folders.map(withoutScheme).join(', ')}
        </Notice>
      ))}
      <div class="columns even">
        <section class="card padded">
          <h2>{leftTitle}</h2>
          {reasons.length === 0 && <p class="muted">No group of URLs.</p>}
          {reasons.map(([reason, groups]) => (
            <div class="reason" key={reason}>
              <p>{capitalized(reason)}.</p>
              {list(groups)}
              {groups[0]!.remedy && children(groups[0]!.remedy)}
            </div>
          ))}
        </section>
        <section class="card padded">
          <h2>{takenTitle}</h2>
          {survey.taken.length > 0 ? list(survey.taken) : <p class="muted">Nothing.</p>}
        </section>
      </div>
    </>
  );
}
