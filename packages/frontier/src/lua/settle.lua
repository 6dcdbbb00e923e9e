-- Ends leases: each is committed, with its record and links, or put back.

local due, settledOf = {}, {}

local function requeue(id, entry, how)
  if how.note then redis.call('HSET', P .. 'notes', id, how.note) end
  if how.delayMs > 0 then return redis.call('ZADD', P .. 'retries', now + how.delayMs, how.lane .. ' ' .. entry) end
  putBack(how.lane, entry)
  due[how.lane] = math.max(due[how.lane] or 0, now + how.holdMs)
end

-- The commit's pages that may be undecided.
local written = {}

local function write(id, kind, origin, path, record)
  learnFrom(id, record, writeRecord(id, kind, origin, path, record))
  if record.copy then written[#written + 1] = { id, record } end
end

-- A redirect's target that was read inside the lease is recorded, unless the crawl has it already.
-- Returns whether the commit's links count.
local function reach(target, depth, parent)
  local id, kind, origin, path = unpack(target.link)
  local isDeferred = redis.call('SREM', P .. 'deferred', id) == 1
  if isDeferred then withdrawRecord(id, recordOf(id)) end
  if not (claim(id, kind, depth, parent, true) or isDeferred) then return not target.record end
  if target.record then
    close(id, kind, depthOf(id))
    write(id, kind, origin, path, target.record)
  else
    enqueueLink(id, kind, origin, path)
    if target.note then redis.call('HSET', P .. 'notes', id, target.note) end
  end
  return true
end

local function commit(lane, entry, result)
  local kind, id, path = splitEntry(entry)
  local depth = depthOf(id)
  close(id, kind, depth)
  forgetAttempts(id)
  if result.record then write(id, kind, originOf(lane), path, result.record) end
  if result.original then foldInto(id, result.original) end
  if result.anchor then addAnchors({ result.anchor }) end
  local target = result.target
  local ours = not target or reach(target, depth, id)
  if not (ours and result.found) then return end
  admitFound(result.found, depth)
  -- The worker skipped links that it knew to be no deeper than it thought. If the depth has fallen, they count again.
  if depth < result.depth then
    if target and target.record then
      if target.record.linked then openReplay(target.link[1], target.link[2], depth) end
    elseif kind == 'r' then
      openReplay(id, path, depth)
    elseif result.record and result.record.linked then
      openReplay(id, kind, depth)
    end
  end
end

local held = {}
for index, each in ipairs(args.settlements) do
  local _, id = splitEntry(each.entry)
  held[index] = holds(each.jobId, id)
  if held[index] then
    redis.call('HDEL', P .. 'leases', id)
    settledOf[each.jobId] = (settledOf[each.jobId] or 0) + 1
    -- The lease's permit is free again, so its lane may have room.
    due[each.lane] = due[each.lane] or now
    if each.requeue then requeue(id, each.entry, each.requeue) else commit(each.lane, each.entry, each.commit) end
  end
end

for _, page in ipairs(written) do contest(unpack(page)) end
for jobId, settled in pairs(settledOf) do
  if redis.call('HINCRBY', P .. 'unsettled', jobId, -settled) == 0 then forgetJob(jobId) end
end
flushAndFinish()
for lane, at in pairs(due) do redis.call('ZADD', dueSetOf(lane), 'XX', at > now and 'GT' or 'LT', at, lane) end
return { held = held, drained = isDrained() }
