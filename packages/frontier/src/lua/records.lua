-- How open work ends. A record is {outcome, detail, change?, linked?, content?, copy?, gist?, twin?, suspicion?}.
-- A change that is held back is stored as `held:` and the change.

local function close(id, kind, depth)
  open(depth, -1)
  if kind == 'r' then redis.call('SREM', P .. 'replays', id) end
end

local function isHeld(change)
  return string.sub(change, 1, 5) == 'held:'
end

local function countChange(id, row, by)
  if isHeld(row.change) then return count(row.change, by) end
  if row.change ~= '-' then return count('change:' .. row.change, by) end
  local asked = row.outcome ~= 'cancelled' and row.outcome ~= 'deadline' and row.outcome ~= 'other_language'
  if asked and row.outcome ~= 'ok' and redis.call('HEXISTS', P .. 'baseline', id) == 1 then count('unread', by) end
end

local function storeRow(id, position, row)
  local fields = { position, row.outcome, row.change, row.linked, row.kind, row.origin, row.path, row.first, row.detail }
  redis.call('HSET', P .. 'done', id, table.concat(fields, ' '))
end

-- Shows a record to the readers of the log.
local function publish(id, row)
  storeRow(id, redis.call('RPUSH', P .. 'log', id) - 1, row)
  countChange(id, row, 1)
end

-- Returns whether a new page may yet turn out to be a page of the baseline under another query.
local function noteTwin(id, row, twin)
  local isKnown = redis.call('HEXISTS', P .. 'baseline', id) == 1
  redis.call(isKnown and 'HSET' or 'HSETNX', P .. 'twins', twin, id)
  local family = row.origin .. string.match(row.path, '^[^?]*')
  return row.change == 'added' and redis.call('SISMEMBER', P .. 'families', family) == 1
end

-- A better page has the same content. A record that is in the log joins it again.
local function displace(id, better)
  local row = recordOf(id)
  if not row then return end
  local isOut = row.position ~= WAITING
  row.first = (isOut and '!' or '') .. better
  if isOut then countChange(id, row, -1) end
  if isOut or redis.call('HDEL', P .. 'undecided', id) == 1 then publish(id, row) else storeRow(id, WAITING, row) end
end

-- Returns whether no other page had its content.
local function writeRecord(id, kind, origin, path, record)
  local copy, first, displaced = record.copy, nil, nil
  if record.content then first, displaced = claimContent(record.content, id, copy and copy.rank) end
  local row = {
    outcome = record.outcome, change = record.change or '-', linked = record.linked and 1 or 0, kind = kind,
    origin = origin, path = path, first = first or '-', detail = record.detail,
  }
  if meta.run > 1 and row.outcome ~= 'ok' and redis.call('SISMEMBER', P .. 'removed', id) == 1 then row.change = 'removed' end
  local had = meta.run > 1 and redis.call('HGET', P .. 'had', id)
  if had then row.detail = string.sub(row.detail, 1, -2) .. (row.detail == '{}' and '' or ',') .. had .. '}' end
  count('done', 1)
  count('outcome:' .. row.outcome, 1)

  local mayBeTwin = record.twin and noteTwin(id, row, record.twin)
  if record.suspicion or mayBeTwin then
    redis.call('RPUSH', P .. 'waiting', cjson.encode({ id = id, change = row.change, suspicion = record.suspicion, twin = record.twin }))
    row.change = 'held:' .. row.change
    storeRow(id, WAITING, row)
  elseif copy and not first and (copy.original or copy.waits or #copy.rivals > 0) then
    redis.call('HSET', P .. 'undecided', id, '-')
    storeRow(id, WAITING, row)
  else
    publish(id, row)
  end
  if displaced then displace(displaced, id) end
  return not (first or displaced)
end

-- Makes a finished page open work again. Its earlier place in the log is passed over from now on.
-- No such page is shelved.
local function withdrawRecord(id, row)
  redis.call('HDEL', P .. 'done', id)
  count('done', -1)
  count('outcome:' .. row.outcome, -1)
  countChange(id, row, -1)
  open(depthOf(id), 1)
  if row.change ~= 'removed' then return end
  -- Its readers have let the page go. If it is back, it is new to them.
  redis.call('HDEL', P .. 'baseline', id)
  redis.call('SADD', P .. 'removed', id)
  -- A reader that starts later must still learn which chunks it had.
  local had = string.match(row.detail, '"had":"[%w_-]+"')
  if had then redis.call('HSET', P .. 'had', id, had) end
end

-- Keeps in the meta hash a sitemap that a retry should ask for again. One without a reason was never asked for.
local MAX_UNREAD_SITEMAPS = 1000
local function noteUnreadSitemap(id, origin, path, reason)
  if redis.call('HINCRBY', P .. 'meta', 'unreadSitemaps', 1) > MAX_UNREAD_SITEMAPS then return end
  redis.call('HSET', P .. 'meta', 'sitemap:' .. id, cjson.encode({ origin = origin, path = path, reason = reason }))
end

local function forgetAttempts(id)
  redis.call('HDEL', P .. 'notes', id)
  redis.call('HDEL', P .. 'crashes', id)
end

-- Ends work that no worker will do.
local function abandon(lane, entry, record)
  local kind, id, path = splitEntry(entry)
  close(id, kind, depthOf(id))
  forgetAttempts(id)
  if PAGE_KINDS[kind] then writeRecord(id, kind, originOf(lane), path, record) end
  if kind == 'm' then noteUnreadSitemap(id, lane, path) end
end

-- Returns how many entries it ended.
local function abandonLane(lane, record, most)
  local entries = redis.call('LPOP', P .. 'lane:' .. lane, most) or {}
  for _, entry in ipairs(entries) do abandon(lane, entry, record) end
  if redis.call('EXISTS', P .. 'lane:' .. lane) == 0 then redis.call('ZREM', dueSetOf(lane), lane) end
  return #entries
end
