-- One host's budget, shared by every script of this package.
--
-- Keys under P:
--   state           MessagePack, below: JSON's numbers cost too much to print. Its times are ms since its `epoch`.
--   permits:<tier>  sorted set: permit -> expiry
--
-- Crawls of one speed form a tier. For each tier, the requests of that tier and all slower ones together keep to its
-- speed. So ten moderate crawls share one moderate budget, and a fast crawl beside them adds only its own requests.
-- Crawl-delay, the operator's cap and a slowdown bind all tiers together.
--
-- A tier has two clocks. `booked` paces the permits, and `sent` the requests themselves.

local SLOWDOWN_HALF_LIFE = 4000
local STATE_LINGER = 60000

local stored = redis.call('GET', P .. 'state')
-- Release 0.2.0 wrote JSON, and a pause that a host asked for must outlast the upgrade.
local decode = stored and string.sub(stored, 1, 1) == '{' and cjson.decode or cmsgpack.unpack
local host = stored and decode(stored) or { epoch = now, tiers = {}, waiters = {} }
local t = now - host.epoch + (clock[2] % 1000) / 1000

local function joinTier(speed)
  local name = speed.name
  local tier = host.tiers[name] or { interval = 1000 / speed.rate, concurrency = speed.concurrency }
  host.tiers[name], tier.usedAt = tier, t
  return tier, name
end

local function countPermits()
  for name, tier in pairs(host.tiers) do
    local key = P .. 'permits:' .. name
    tier.open = redis.call('ZCARD', key)
    if tier.open > 0 then tier.open = tier.open - redis.call('ZREMRANGEBYSCORE', key, '-inf', now) end
    if tier.open == 0 and t > tier.usedAt + tier.interval + STATE_LINGER then host.tiers[name] = nil end
  end
end

local function slowdown()
  return host.slowdown and host.slowdown * 0.5 ^ (math.max(t - host.slowedAt, 0) / SLOWDOWN_HALF_LIFE) or 0
end

-- The least gap between any two requests to the host, and its cause.
local function sharedGap()
  local gap, cause = 0, nil
  if args.cap then gap, cause = 1000 / args.cap.rate, 'hostLimit' end
  if host.delay and t < host.delayUntil and host.delay > gap then gap, cause = host.delay, 'crawlDelay' end
  if slowdown() > gap then gap, cause = slowdown(), 'slowdown' end
  return gap, cause
end

-- When `tier` may next send by the given clock, and why no sooner.
local function dueAt(tiers, tier, clockName)
  local due, cause = -math.huge, 'rate'
  for _, bound in pairs(tiers) do
    if bound.interval <= tier.interval then
      for _, other in pairs(tiers) do
        if other.interval >= bound.interval and other[clockName] then due = math.max(due, other[clockName] + bound.interval) end
      end
    end
  end
  local gap, gapCause = sharedGap()
  local last = host.sent or -math.huge
  for _, other in pairs(tiers) do last = math.max(last, other[clockName] or last) end
  if gapCause and last + gap > due then due, cause = last + gap, gapCause end
  if host.pausedUntil and host.pausedUntil > due then due, cause = host.pausedUntil, 'retryAfter' end
  return due, cause
end

-- How many more permits `tier` may hold.
local function room(tiers, tier)
  local least, total = math.huge, 0
  for _, bound in pairs(tiers) do
    total = total + bound.open
    if bound.concurrency >= tier.concurrency then
      local open = 0
      for _, other in pairs(tiers) do
        if other.concurrency <= bound.concurrency then open = open + other.open end
      end
      least = math.min(least, bound.concurrency - open)
    end
  end
  return math.min(least, args.cap and args.cap.concurrency - total or least), total
end

local function save()
  local keep = math.max((host.pausedUntil or 0) - t, (host.delayUntil or 0) - t, 0)
  for _, tier in pairs(host.tiers) do keep = math.max(keep, tier.interval) end
  redis.call('SET', P .. 'state', cmsgpack.pack(host), 'PX', string.format('%d', keep + STATE_LINGER))
end
