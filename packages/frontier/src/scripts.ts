import { defineScript } from '@gleaner/redis';
import type { Audience } from './crawl-state.ts';
import type { EncodedEntry } from './encoding.ts';
import acceptLua from './lua/accept.lua';
import admission from './lua/admission.lua';
import admitBatchLua from './lua/admit-batch.lua';
import contests from './lua/contests.lua';
import copies from './lua/copies.lua';
import suspicions from './lua/suspicions.lua';
import dueLua from './lua/due.lua';
import failLaneLua from './lua/fail-lane.lua';
import finishing from './lua/finishing.lua';
import handBackLua from './lua/hand-back.lua';
import leaseLua from './lua/lease.lua';
import leases from './lua/leases.lua';
import markLua from './lua/mark.lua';
import noteSitemapLua from './lua/note-sitemap.lua';
import pages from './lua/pages.lua';
import peekLua from './lua/peek.lua';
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
import shelveLua from './lua/shelve.lua';
import startLua from './lua/start.lua';
import state from './lua/state.lua';
import trials from './lua/trials.lua';
import upkeepLua from './lua/upkeep.lua';
import type * as Types from './script-types.ts';
import type { Found, Track } from './work.ts';

type None = Record<string, never>;

/** What a script includes if it writes records, and if it may end the crawl. */
const recording = [state, pages, copies, records];
const ending = [...recording, admission, trials, contests, finishing];

export const seed = defineScript<Types.SeedArgs, false>('seed', ...ending, seedLua);

/** False if the crawl is gone. */
export const due = defineScript<{ track: Track; want: number; plugins: string } & Types.Holding, Types.Due | false>(
  'due',
  state,
  leases,
  dueLua,
);

/** Gives JSON of the [lane, entry] pairs, the same if the call is repeated, or false if there are none. */
export const lease = defineScript<
  { jobId: string; ttl: number; grants: Types.Grant[] } & Types.Holding,
  string | false
>('lease', state, leases, leaseLua);

/** `taken` if another delivery started the job, and false if it may not start. */
export const start = defineScript<Types.StartArgs, Types.Started | 'taken' | false>(
  'start',
  state,
  pages,
  leases,
  startLua,
);

/** Gives whether the job still holds its leases. */
export const renew = defineScript<{ jobId: string; ttl: number }, boolean>('renew-leases', state, renewLua);

export const handBack = defineScript<{ jobId: string }, false>('hand-back', state, leases, handBackLua);

/** `depth` takes the place of the parent's. Gives false without the lease, and `full` if the limit refused a page. */
export const admitBatch = defineScript<
  Types.Held & { found: Found; depth: number | undefined },
  { full: boolean } | false
>('admit-batch', state, pages, admission, trials, leases, admitBatchLua);

export const settle = defineScript<{ settlements: Types.EncodedSettlement[] }, Types.Settled>(
  'settle',
  ...ending,
  leases,
  settleLua,
);

/** Gives whether any pages were left. */
export const failLane = defineScript<Types.Held & { lane: string; record: EncodedEntry }, boolean>(
  'fail-lane',
  ...recording,
  leases,
  failLaneLua,
);

export const upkeep = defineScript<Types.UpkeepArgs, Types.Kept>('upkeep', ...ending, leases, upkeepLua);

export const noteSitemap = defineScript<Types.Held & { origin: string; path: string; reason: string }, false>(
  'note-sitemap',
  ...recording,
  leases,
  noteSitemapLua,
);

/** False unless the run awaits its verdict. */
export const readWaiting = defineScript<{ from: number; limit: number }, Types.Waiting | false>(
  'read-waiting',
  state,
  pages,
  suspicions,
  readWaitingLua,
);

/** Gives whether to call again. */
export const release = defineScript<{ run: number; verdict: Types.Verdict }, boolean>(
  'release-changes',
  ...ending,
  suspicions,
  releaseLua,
);

/** False if no ended crawl is there. */
export const accept = defineScript<{ ids: string[] }, boolean>('accept', ...recording, acceptLua);

/** `audience` works on the crawl from now on. */
export const setPaused = defineScript<{ paused: boolean; audience?: Audience }, false>(
  'set-paused',
  state,
  setPausedLua,
);

/** Gives how many it reopened, or false if the crawl is not there to reopen. */
export const reopen = defineScript<Types.ReopenArgs, number | false>('reopen', ...ending, reopenLua);

export const restore = defineScript<Types.RestoreArgs, false>('restore', state, pages, admission, restoreLua);

/** Gives whether it did. */
export const remove = defineScript<Types.RemoveArgs, boolean>('remove', state, removeLua);

export const shelve = defineScript<Types.ShelveArgs, boolean>('shelve', state, pages, shelveLua);

export const mark = defineScript<{ delivery: string }, false>('mark', state, markLua);

export const setWindow = defineScript<{ window: number }, false>('set-window', state, setWindowLua);

export const peek = defineScript<{ id: string }, Types.Peeked>('peek', state, pages, peekLua);

/** False if the crawl is not in Redis. */
export const readRows = defineScript<Types.RowQuery | { ids: string[] }, Types.Rows | false>(
  'read-rows',
  state,
  pages,
  copies,
  readRowsLua,
);

export const readState = defineScript<None, Types.State | false>('read-state', state, readStateLua);

export const readLanes = defineScript<{ limit: number }, Types.Lanes>('read-lanes', state, readLanesLua);
