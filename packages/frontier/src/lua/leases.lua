-- Leases are granted, renewed and reaped a job at a time, and settled a page at a time.

local function holds(jobId, id)
  return isActive() and not meta.ending and redis.call('HGET', P .. 'leases', id) == jobId
end

local function forgetJob(jobId)
  redis.call('ZREM', P .. 'expiry', jobId)
  for _, key in ipairs({ 'jobs', 'started', 'unsettled' }) do redis.call('HDEL', P .. key, jobId) end
end

-- Ends a job, and calls `each(lane, entry, id)` for every lease that it still held.
local function revoke(jobId, each)
  local leased = cjson.decode(redis.call('HGET', P .. 'jobs', jobId) or '[]')
  for index = #leased, 1, -1 do
    local lane, entry = leased[index][1], leased[index][2]
    local _, id = splitEntry(entry)
    if redis.call('HGET', P .. 'leases', id) == jobId then
      redis.call('HDEL', P .. 'leases', id)
      each(lane, entry, id)
    end
  end
  forgetJob(jobId)
end

local function putBack(lane, entry)
  enqueue(lane, entry, true)
end

-- `holder` is the worker that has all of a capped crawl's leases, if one has. It may keep the cap itself, and then gets
-- leases beyond it. Not while pages wait for a browser, which would never have their turn.
local function keepsCap()
  if not args.keepsCap or redis.call('EXISTS', P .. 'renders') == 1 then return false end
  return meta.holder == args.holder or redis.call('EXISTS', P .. 'leases') == 0
end

-- Call before a worker gets or starts leases.
local function noteHolder()
  if not meta.cap or meta.holder == args.holder then return end
  if args.holder and redis.call('EXISTS', P .. 'leases') == 0 then
    redis.call('HSET', P .. 'meta', 'holder', args.holder)
  elseif meta.holder then
    redis.call('HDEL', P .. 'meta', 'holder')
  end
end

-- How many more leases the crawl may grant.
local function leaseRoom(wanted)
  local working = (meta.status == 'queued' or meta.status == 'running') and not meta.ending
  if not working or (meta.deadlineAt and now >= meta.deadlineAt) then return 0 end
  local most = not keepsCap() and meta.cap
  -- Not the log's length: a duplicate may join it twice.
  if meta.window then most = math.min(most or math.huge, meta.window - (redis.call('HGET', P .. 'meta', 'done') or 0)) end
  return most and math.min(wanted, most - redis.call('HLEN', P .. 'leases')) or wanted
end

-- One crawl's pages are all read with the same plug-ins. With "*" the first worker's will do; with no field, none.
local function suits(plugins)
  local pinned = redis.call('HGET', P .. 'meta', 'plugins') or ''
  return pinned == '*' or pinned == plugins
end
