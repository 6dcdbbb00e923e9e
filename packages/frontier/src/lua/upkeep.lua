-- Reaps lapsed leases, notices the deadline, and ends some of the open work of a crawl that is ending.

local BATCH = 1000
-- After a silence, of Redis or of the scheduler, live workers get this long to renew.
local SILENCE, GRACE = 3000, 3000

if not isActive() then return { reaped = 0, more = false } end

local ending = meta.ending or args['end'] or (meta.deadlineAt and now >= meta.deadlineAt and 'deadline')
if ending then
  evenWhenFull()
  if args.error and not meta.ending then redis.call('HSET', P .. 'meta', 'error', args.error) end
  meta.ending = ending
  redis.call('HSET', P .. 'meta', 'ending', ending)
  local record, budget = args.records[ending], BATCH
  for _, jobId in ipairs(redis.call('ZRANGE', P .. 'expiry', 0, -1)) do
    revoke(jobId, function(lane, entry) abandon(lane, entry, record) end)
  end
  local retries = redis.call('ZPOPMIN', P .. 'retries', BATCH)
  for index = 1, #retries, 2 do
    local lane, entry = string.match(retries[index], '^(%S+) (.*)$')
    abandon(lane, entry, record)
  end
  for _, track in ipairs({ 'lanes', 'renders' }) do
    for _, lane in ipairs(redis.call('ZRANGE', P .. track, 0, BATCH)) do
      if budget > 0 then budget = budget - abandonLane(lane, record, budget) end
    end
  end
  flush()
  -- Damaged state may count work that is nowhere to be found.
  if redis.call('EXISTS', P .. 'lanes', P .. 'renders', P .. 'retries') == 0 then redis.call('DEL', P .. 'open') end
  flushAndFinish()
  return { reaped = 0, more = isActive() and not isDrained(), drained = isDrained() }
end
if isDrained() then return { reaped = 0, more = false, drained = true } end

if redis.call('EXISTS', P .. 'expiry') == 0 then return { reaped = 0, more = false } end
local times = redis.call('HMGET', P .. 'meta', 'keptAt', 'graceUntil')
local graceUntil = now - (tonumber(times[1]) or 0) > SILENCE and now + GRACE or tonumber(times[2]) or 0
redis.call('HSET', P .. 'meta', 'keptAt', now, 'graceUntil', graceUntil)
if now < graceUntil then return { reaped = 0, more = false } end

local reaped, lapsed = 0, redis.call('ZRANGEBYSCORE', P .. 'expiry', '-inf', now, 'LIMIT', 0, 100)
for _, jobId in ipairs(lapsed) do
  local started = redis.call('HEXISTS', P .. 'started', jobId) == 1
  revoke(jobId, function(lane, entry, id)
    reaped = reaped + 1
    local crashes = started and redis.call('HINCRBY', P .. 'crashes', id, 1) or 0
    if crashes < 2 then return putBack(lane, entry) end
    -- Pages that died together come back apart, so that only the one that kills its worker keeps dying.
    local spread = tonumber(string.sub(redis.sha1hex(id .. crashes), 1, 4), 16) / 65536
    redis.call('ZADD', P .. 'retries', now + math.floor(spread * 2000 * crashes), lane .. ' ' .. entry)
  end)
end
flush()
return { reaped = reaped, more = #lapsed == 100 }
