import { defineScript, type LuaList } from '@gleaner/redis';
import type { EncodedRow } from './encoding.ts';
import admission from './lua/admission.lua';
import admitBatchLua from './lua/admit-batch.lua';
import dueLua from './lua/due.lua';
import failLaneLua from './lua/fail-lane.lua';
import handBackLua from './lua/hand-back.lua';
import leaseLua from './lua/lease.lua';
import leases from './lua/leases.lua';
import markLua from './lua/mark.lua';
import readLanesLua from './lua/read-lanes.lua';
import readRowsLua from './lua/read-rows.lua';
import readStateLua from './lua/read-state.lua';
import records from './lua/records.lua';
import removeLua from './lua/remove.lua';
import renewLua from './lua/renew.lua';
import reopenLua from './lua/reopen.lua';
import restoreLua from './lua/restore.lua';
import seedLua from './lua/seed.lua';
import setPausedLua from './lua/set-paused.lua';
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

type Rows = { rows: LuaList<EncodedRow>; next: number; more: boolean };
type State = { fields: string[]; logLength: number; now: number };

export const seed = defineScript<object, false>('seed', state, admission, records, seedLua);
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
export const settle = defineScript<object, boolean[]>('settle', state, admission, records, leases, settleLua);
export const failLane = defineScript<object, boolean>('fail-lane', state, records, leases, failLaneLua);
export const upkeep = defineScript<object, { reaped: number; more: boolean }>(
  'upkeep',
  state,
  records,
  leases,
  upkeepLua,
);
export const setPaused = defineScript<object, false>('set-paused', state, setPausedLua);
export const reopen = defineScript<object, number | false>('reopen', state, admission, reopenLua);
export const restore = defineScript<object, false>('restore', state, admission, restoreLua);
export const remove = defineScript<object, boolean>('remove', state, removeLua);
export const mark = defineScript<object, false>('mark', state, markLua);
export const readRows = defineScript<object, Rows | false>('read-rows', state, readRowsLua);
export const readState = defineScript<object, State | false>('read-state', state, readStateLua);
export const readLanes = defineScript<object, Lanes>('read-lanes', state, readLanesLua);
