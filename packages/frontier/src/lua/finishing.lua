-- What happens when a crawl's open work runs out.

local function finish()
  setStatus(meta.ending ~= 'deadline' and meta.ending or 'completed')
  redis.call('HSET', P .. 'meta', 'finishedAt', now)
  redis.call('PUBLISH', 'gleaner:notices', 'ended ' .. string.match(P, '{crawl:(.*)}'))
end

-- Pages of the baseline that nothing links to any more are looked at last.
local function openLeftovers()
  local id = 'baseline-remains'
  meta.leftovers = false
  redis.call('HDEL', P .. 'meta', 'leftovers')
  redis.call('HSET', P .. 'seen', id, '0 -')
  open(0, 1)
  enqueue(LOCAL_LANE, 'b' .. id .. '/')
end

-- No redirect led to these again, but a link may. Returns whether there were any.
local function openDeferred()
  local ids = redis.call('SPOP', P .. 'deferred', 1000)
  for _, id in ipairs(ids) do
    local row = recordOf(id)
    withdrawRecord(id, row)
    enqueueLink(id, row.kind, row.origin, row.path)
  end
  return #ids > 0
end

-- The script that takes open work to zero ends the crawl, unless its changes have to be judged first.
local function flushAndFinish()
  flush()
  if not isDrained() then return end
  if meta.ending and openRemains() then return flush() end
  if not meta.ending then
    if openDeferred() or openWave() then return flush() end
    if meta.leftovers then
      openLeftovers()
      return flush()
    end
  end
  if openComparisons() then return flush() end
  flush()
  if redis.call('EXISTS', P .. 'baseline', P .. 'waiting') == 0 then finish() end
end
