import { defineScript, type LuaList } from '@gleaner/redis';
import type { Change } from '@gleaner/schema';
import type { EncodedRow } from './encoding.ts';
import acceptLua from './lua/accept.lua';
import admission from './lua/admission.lua';
import admitBatchLua from './lua/admit-batch.lua';
import doubts from './lua/doubts.lua';
import dueLua from './lua/due.lua';
import failLaneLua from './lua/fail-lane.lua';
import finishing from './lua/finishing.lua';
import handBackLua from './lua/hand-back.lua';
import leaseLua from './lua/lease.lua';
import leases from './lua/leases.lua';
import markLua from './lua/mark.lua';
import noteSitemapLua from './lua/note-sitemap.lua';
import readLanesLua from './lua/read-lanes.lua';
import readRowsLua from './lua/read-rows.lua';
import readStateLua from './lua/read-state.lua';
import readWaitingLua from './lua/read-waiting.lua';
import records from './lua/records.lua';
import releaseLua from './lua/release.lua';
import removeLua from './lua/remove.lua';
import renewLua from './lua/renew.lua';
import reopenLua from './lua/reopen.lua';
import restoreLua from './lua/restore.lua';
import seedLua from './lua/seed.lua';
import setPausedLua from './lua/set-paused.lua';
import setWindowLua from './lua/set-window.lua';
import settleLua from './lua/settle.lua';
import startLua from './lua/start.lua';
import state from './lua/state.lua';
import upkeepLua from './lua/upkeep.lua';

// Each script's arguments are described at the head of its file.

interface Due {
  room: number;
  lanes: LuaList<[name: string, length: number]>;
  nextInMs?: number;
  busy: boolean;
  renders: boolean;
}

interface Started {
  run: number;
  startedAt: number;
  anchors: number;
  pages: [depth: number, note: string | false, crashes: number, previous: string | false, done: string | false][];
}

interface Lanes {
  inWork: number;
  retrying: number;
  laneCount: number;
  lanes: LuaList<[name: string, length: number, dueInMs: number]>;
}

interface Waiting {
  baseline: number;
  length: number;
  entries: LuaList<{ change: Change; doubt?: string; leadsNowhere: boolean }>;
}

export interface Verdict {
  /** Whether the changes that are in doubt are held. */
  holds: boolean;
  /** If they are not: whether a page that is gone counts as removed. */
  removes: boolean;
  /** The cause and reason that the crawl shows, as JSON. */
  alarm?: string | undefined;
}

type Settled = { held: boolean[]; drained: boolean };
type Kept = { reaped: number; more: boolean; drained?: boolean };
type Rows = { rows: LuaList<EncodedRow>; next: number; more: boolean };
type State = { fields: string[]; logLength: number; now: number };

/** What a script includes if it may end the crawl. */
const ending = [state, admission, records, finishing];

export const seed = defineScript<object, false>('seed', ...ending, seedLua);
export const due = defineScript<object, Due | false>('due', state, leases, dueLua);
export const lease = defineScript<object, string | false>('lease', state, leases, leaseLua);
export const start = defineScript<object, Started | 'taken' | false>('start', state, leases, startLua);
export const renew = defineScript<object, boolean>('renew-leases', state, renewLua);
export const handBack = defineScript<object, false>('hand-back', state, leases, handBackLua);
export const admitBatch = defineScript<object, { full: boolean } | false>(
  'admit-batch',
  state,
  admission,
  leases,
  admitBatchLua,
);
export const settle = defineScript<object, Settled>('settle', ...ending, leases, settleLua);
export const failLane = defineScript<object, boolean>('fail-lane', state, records, leases, failLaneLua);
export const upkeep = defineScript<object, Kept>('upkeep', ...ending, leases, upkeepLua);
export const noteSitemap = defineScript<object, false>('note-sitemap', state, records, leases, noteSitemapLua);
export const readWaiting = defineScript<object, Waiting | false>('read-waiting', state, doubts, readWaitingLua);
export const release = defineScript<object, boolean>('release-changes', ...ending, doubts, releaseLua);
export const accept = defineScript<object, boolean>('accept', state, records, acceptLua);
export const setPaused = defineScript<object, false>('set-paused', state, setPausedLua);
export const reopen = defineScript<object, number | false>('reopen', ...ending, reopenLua);
export const restore = defineScript<object, false>('restore', state, admission, restoreLua);
export const remove = defineScript<object, boolean>('remove', state, removeLua);
export const mark = defineScript<object, false>('mark', state, markLua);
export const readRows = defineScript<object, Rows | false>('read-rows', state, readRowsLua);
export const readState = defineScript<object, State | false>('read-state', state, readStateLua);
export const readLanes = defineScript<object, Lanes>('read-lanes', state, readLanesLua);
export const setWindow = defineScript<{ window: number }, false>('set-window', state, setWindowLua);
