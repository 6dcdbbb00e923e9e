import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { CrawlView } from '../crawl/crawl-view.tsx';
import { CrawlList } from '../crawls/crawl-list.tsx';
import { Files } from '../documents/files.tsx';
import { Folders } from '../documents/folders.tsx';
import { ScheduleForm } from '../schedules/schedule-form.tsx';
import { ScheduleList } from '../schedules/schedule-list.tsx';
import { ScheduleView } from '../schedules/schedule-view.tsx';
import { checkServer } from '../server/health.ts';
import { useKeyRefusal } from '../server/key.ts';
import { useLoad } from '../server/use-load.ts';
import { StartView } from '../start/start-view.tsx';
import { Heading } from '../ui/heading.tsx';
import { Icon } from '../ui/icon.tsx';
import { Empty, Failure } from '../ui/states.tsx';
import { WorkersView } from '../workers.tsx';
import { type Address, linkTo, useAddress } from './address.ts';
import { useKeptPlace } from './places.ts';
import { ThemeSwitch } from './theme.tsx';

const SECTIONS = { crawls: 'Crawls', schedules: 'Schedules', documents: 'Documents', workers: 'Workers' };

export function Shell(): VNode {
  const address = useAddress();
  const [section = 'crawls', id] = address.path;
  const main = useRef<HTMLElement>(null);
  const refused = useKeyRefusal();
  const view = section === 'new' ? section : `${section}/${id}`;
  useKeptPlace(address.visit, view);

  return (
    <>
      <header class="top">
        <button class="button skip" onClick={() => main.current!.focus()}>
          Skip to content
        </button>
        <a class="brand" href={linkTo([])}>
          <img src="dashboard/icon.svg" alt="" width={26} height={26} />
          Gleaner
        </a>
        <nav aria-label="Main">
          {Object.entries(SECTIONS).map(([name, label]) => (
            <a href={linkTo([name])} aria-current={name === section ? 'page' : undefined}>
              {label}
            </a>
          ))}
          <a href="queues" class="aside" title="Bull Board">
            Queues
          </a>
          <a href="docs">API</a>
        </nav>
        <ThemeSwitch />
        <a class="button primary" href={linkTo(['new'])}>
          <Icon name="plus" /> New crawl
        </a>
      </header>
      <main ref={main} tabIndex={-1}>
        {refused ? (
          <KeyPrompt />
        ) : (
          <>
            <ServerTrouble />
            <View key={view} {...address} />
          </>
        )}
      </main>
    </>
  );
}

function ServerTrouble(): VNode {
  return <Failure error={useLoad(checkServer, [], 5000).error} />;
}

/** It takes the view's place, so that nothing stays on screen and nothing more is asked with a wrong key. */
function KeyPrompt(): VNode {
  return (
    <>
      <Heading title="Sign in again" />
      <div class="empty" role="alert">
        <h2>The server no longer accepts your API key</h2>
        <p>When the browser asks, give any user name, and a current key as the password.</p>
        <button class="button primary" ref={(button) => button?.focus()} onClick={() => location.reload()}>
          Enter a key
        </button>
      </div>
    </>
  );
}

function View({ path: [section = 'crawls', id, part], query }: Address): VNode {
  switch (section) {
    case 'crawls':
      return id ? <CrawlView id={id} tab={part} query={query} /> : <CrawlList query={query} />;
    case 'new':
      return <StartView step={id} query={query} />;
    case 'schedules':
      if (id === 'new') return <ScheduleForm like={query['like']} />;
      if (id) return part === 'edit' ? <ScheduleForm id={id} /> : <ScheduleView id={id} />;
      return <ScheduleList />;
    case 'documents':
      return id === undefined ? <Folders /> : <Files folder={id} />;
    case 'workers':
      return <WorkersView />;
    default:
      return (
        <>
          <Heading title="Not found" />
          <Empty title="The dashboard has no such page">
            <a href={linkTo([])}>See the crawls</a>
          </Empty>
        </>
      );
  }
}
