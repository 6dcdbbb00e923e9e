-- How open work ends. A record is {outcome, detail, change?, linked?, content?}.

local function close(id, kind, depth)
  open(depth, -1)
  if kind == 'r' then redis.call('SREM', P .. 'replays', id) end
end

local function writeRecord(id, kind, origin, path, record)
  local first = record.content and redis.call('HSETNX', P .. 'contents', record.content, id) == 0
    and redis.call('HGET', P .. 'contents', record.content)
  local position = redis.call('RPUSH', P .. 'log', id) - 1
  local fields = { position, record.outcome, record.change or '-', record.linked and 1 or 0, kind, origin, path }
  redis.call('HSET', P .. 'done', id, table.concat(fields, ' ') .. ' ' .. (first or '-') .. ' ' .. record.detail)
  count('done', 1)
  count('outcome:' .. record.outcome, 1)
  if record.change then count('change:' .. record.change, 1) end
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
end

-- Returns how many entries it ended.
local function abandonLane(lane, record, most)
  local entries = redis.call('LPOP', P .. 'lane:' .. lane, most) or {}
  for _, entry in ipairs(entries) do abandon(lane, entry, record) end
  if redis.call('EXISTS', P .. 'lane:' .. lane) == 0 then redis.call('ZREM', dueSetOf(lane), lane) end
  return #entries
end
