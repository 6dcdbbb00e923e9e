-- A crawl's state, shared by every script of this package. scripts.ts has what each takes and gives.
--
-- Keys under P:
--   meta           hash: status, limits and counters
--   secrets        string: JSON. Outlives the other keys for a while, so that an archived crawl can be retried
--   session        hash: the login that the workers share, and a version that rises with each change to it or to the cookies
--   cookies, cookie-order  hash: key -> JSON; and sorted set: key -> the version that last changed it
--   anchors        sorted set: what the start URLs add to the scope
--   seen           hash: id -> "depth parentId"
--   left           hash: id -> why the URL was not admitted
--   open           hash: depth -> pieces of unfinished work. The crawl ends when it is empty
--   lane:<name>    list of entries. An entry is kind .. id .. path, and a lane is named for its origin
--   lanes, renders sorted sets: lane -> when it is due. Lanes of pages that wait for a browser start with "~"
--   retries        sorted set: "lane entry" -> when it is due
--   leases         hash: id -> jobId
--   jobs           hash: jobId -> JSON of its {lane, entry} pairs
--   expiry         sorted set: jobId -> when its leases lapse
--   started        hash: jobId -> the worker that took the job
--   unsettled      hash: jobId -> leases that it still holds
--   notes, crashes hashes by id: what a page carries between attempts
--   replays        set: finished pages whose links wait to be admitted again
--   done           hash: id -> "position outcome change linked kind origin path duplicateOf detail"
--   log            list of ids, in the order of their commits. A cursor is a position in it
--   contents       hash: content hash -> the id and rank of the best page that has it
--   undecided      hash by id: pages that are in done, but not yet in the log, since they may be duplicates. See contests.lua
--   claims         hash: id -> the content hashes of the first few pages that name it as their canonical URL
--   patterns       hash: name -> "admitted barren waiting proven". See trials.lua, as for the next four
--   reserved, reserve  hash by id, and sorted set by pattern: the links that wait for their pattern's turn
--   hopeful        sorted set: the patterns that have such links and have not been stopped -> rank
--   trials         hash: id -> pattern, for admitted pages that have not proved to be content
--   gists          set: what the short pages of patterns said
--   baseline       hash: id -> JSON of the page's earlier version
--   families       set: the URLs, less their queries, of the baseline's pages that have a query
--   twins          hash: twin key -> a page that has it, one of the baseline if possible
--   samples        hash: "gained|same kind" -> how many pages of that kind a browser added to, or did not
--   waiting        list of JSON: the records whose changes wait for the run's verdict. They are in done, but not in the log
--   deferred       set: redirects' targets that a retry reopens last, unless a redirect leads to them first
--   removed        set: reopened pages that had been reported as removed
--   shelf          hash: `length`, the positions of the log that are shelved; `entries` and `buckets`
--   bucket:<stay>:<n>  hashes: what remains of shelved pages. Read seen, done and contents through pages.lua, which looks here too
--   unswept        hash: stay -> buckets, of a crawl that has left Redis

local LOCAL_LANE = '-'
-- The position of a record that is not in the log yet.
local WAITING = '999999999999'
local PAGE_KINDS = { s = true, p = true, o = true, a = true }

local meta = {}
do
  local names = { 'status', 'ending', 'limit', 'used', 'depth', 'cap', 'deadlineAt', 'renderAll', 'leftovers', 'run', 'window', 'builtAt', 'holder' }
  for index, value in ipairs(redis.call('HMGET', P .. 'meta', unpack(names))) do
    meta[names[index]] = tonumber(value) or value
  end
end

local function isActive()
  return meta.status == 'queued' or meta.status == 'running' or meta.status == 'paused'
end

-- A crawl that stays drained awaits the verdict on its changes.
local function isDrained()
  return isActive() and redis.call('EXISTS', P .. 'open') == 0
end

local function hasEnded()
  return meta.status == 'completed' or meta.status == 'cancelled' or meta.status == 'failed'
end

-- Adds the time since the moment in a field to the crawl's idle time, and clears the field.
local function endIdleness(field)
  local since = tonumber(redis.call('HGET', P .. 'meta', field))
  if not since then return end
  redis.call('HINCRBY', P .. 'meta', 'idle', math.max(now - since, 0))
  redis.call('HDEL', P .. 'meta', field)
end

local function setStatus(status)
  if status == 'paused' then
    redis.call('HSETNX', P .. 'meta', 'pausedAt', now)
  elseif meta.status == 'paused' then
    endIdleness('pausedAt')
  end
  meta.status = status
  redis.call('HSET', P .. 'meta', 'status', status)
end

local function originOf(lane)
  return string.sub(lane, 1, 1) == '~' and string.sub(lane, 2) or lane
end

local function dueSetOf(lane)
  return P .. (string.sub(lane, 1, 1) == '~' and 'renders' or 'lanes')
end

local function splitEntry(entry)
  return string.sub(entry, 1, 1), string.sub(entry, 2, 17), string.sub(entry, 18)
end

-- Counts and due times are gathered here and written once, by `flush`.
local counted, opened, touchedLanes = {}, {}, {}

local function count(field, by)
  counted[field] = (counted[field] or 0) + by
end

local function open(depth, by)
  opened[depth] = (opened[depth] or 0) + by
end

local function enqueue(lane, entry, atHead)
  redis.call(atHead and 'LPUSH' or 'RPUSH', P .. 'lane:' .. lane, entry)
  touchedLanes[lane] = true
end

local function flush()
  for field, by in pairs(counted) do
    if by ~= 0 then redis.call('HINCRBY', P .. 'meta', field, by) end
  end
  for depth, by in pairs(opened) do
    if by ~= 0 and redis.call('HINCRBY', P .. 'open', depth, by) == 0 then redis.call('HDEL', P .. 'open', depth) end
  end
  for lane in pairs(touchedLanes) do redis.call('ZADD', dueSetOf(lane), 'NX', now, lane) end
  counted, opened, touchedLanes = {}, {}, {}
end
