import type { Schedule } from '@gleaner/schedules';
import type { VNode } from 'preact';
import { linkTo } from '../app/address.ts';
import { changesInWords } from '../crawls/summary.tsx';
import { useList } from '../server/use-list.ts';
import { Heading } from '../ui/heading.tsx';
import { Icon } from '../ui/icon.tsx';
import { Badge, DateTime, Time } from '../ui/marks.tsx';
import { Awaited, Empty, ShowMore } from '../ui/states.tsx';
import { schedules, timingOf, titleOf } from './service.ts';
import { NoScheduler, troubleOf } from './trouble.tsx';

export function ScheduleList(): VNode {
  const loaded = useList(schedules.list, (reply) => reply.schedules, 5000);
  return (
    <>
      <Heading title="Schedules" detail="Crawls that repeat. Each run is compared with the one before.">
        <a class="button" href={linkTo(['schedules', 'new'])}>
          <Icon name="plus" /> New schedule
        </a>
      </Heading>
      {loaded.value?.some(({ hasScheduler }) => !hasScheduler) && <NoScheduler />}
      <Awaited of={loaded}>
        {(all) =>
          all.length > 0 ? (
            <ul class="card rows">
              {all.map((schedule) => (
                <li key={schedule.id}>
                  <Row schedule={schedule} />
                </li>
              ))}
            </ul>
          ) : (
            <Empty title="No schedules yet">
              <p>A schedule keeps a copy of a site fresh, and shows what changed in each run.</p>
            </Empty>
          )
        }
      </Awaited>
      <ShowMore of={loaded} />
    </>
  );
}

function Row({ schedule }: { schedule: Schedule }): VNode {
  const { id, status, nextRunAt, lastRun, timezone, hasScheduler } = schedule;
  const trouble = troubleOf(schedule);
  return (
    <a class="row" href={linkTo(['schedules', id])}>
      <span class="name">
        <strong>{titleOf(schedule)}</strong>
        <span class="muted">{timingOf(schedule)}</span>
        {trouble && <span class="bad-text">{trouble}</span>}
      </span>
      <span class="progress muted">
        <span>Next run: {nextRunAt ? <DateTime at={nextRunAt} zone={timezone} /> : 'none'}</span>
        <span>
          Last run: {lastRun ? <Time at={lastRun.startedAt} /> : 'none'}
          {lastRun?.baseline && lastRun.crawl && `, ${changesInWords(lastRun.crawl)}`}
        </span>
      </span>
      {status === 'active' && (trouble || !hasScheduler) ? (
        <Badge word="needs attention" tone="bad" />
      ) : (
        <Badge word={status} />
      )}
    </a>
  );
}
