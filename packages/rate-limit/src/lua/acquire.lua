-- Grants permits whose rate tokens fall due within the look-ahead.
-- args: speed, cap?, crawl, urgent, want, name (permits are name.1, name.2, ...), ttl
-- returns: granted, retryInMs, aheadPerPermit

-- Covers a page's way from its permit to its request on a busy machine. A token that is reached late is lost.
local LOOK_AHEAD = 100
-- A waiter that does not come back must not keep the host idle.
local WAITER_GRACE = 300
local URGENT_HEAD_START = 10000
-- Pages are leased ahead for about this long, or for one answer if that is longer, unless the host is slow.
local AHEAD_MS, SLOW_MS = 200, 1000
-- What a page adds to its host's latency, at the least.
local TURN_MS = 5

local tier, tierName = joinTier(args.speed)
countPermits()

local function book(tiers, chosen)
  local due = dueAt(tiers, chosen, 'booked')
  if due > t + LOOK_AHEAD or room(tiers, chosen) < 1 then return false end
  chosen.booked, chosen.open = math.max(due, t), chosen.open + 1
  return true
end

-- Crawls take turns: a place is set aside, on a copy, for each one that has waited longer and could go now.
local plan = {}
for name, each in pairs(host.tiers) do
  plan[name] = { interval = each.interval, concurrency = each.concurrency, open = each.open, booked = each.booked }
end
local arrival = args.urgent and t - URGENT_HEAD_START or t
local mine = host.waiters[args.crawl]
local since, contested = mine and t <= mine.lapsesAt and mine.since or arrival, false
for crawl, waiter in pairs(host.waiters) do
  if t > waiter.lapsesAt or not plan[waiter.tier] then
    host.waiters[crawl] = nil
  elseif crawl ~= args.crawl then
    contested = true
    if waiter.since < since then book(plan, plan[waiter.tier]) end
  end
end

local permits = {}
while #permits < args.want * 2 and book(plan, plan[tierName]) do
  tier.booked = plan[tierName].booked
  permits[#permits + 1] = now + args.ttl
  permits[#permits + 1] = args.name .. '.' .. (#permits + 1) / 2
end
local granted = #permits / 2
if granted > 0 then
  redis.call('ZADD', P .. 'permits:' .. tierName, unpack(permits))
  redis.call('PEXPIRE', P .. 'permits:' .. tierName, args.ttl)
end

local wait = math.max(dueAt(plan, plan[tierName], 'booked') - LOOK_AHEAD - t, 0)
-- A crawl's own commit brings its lane forward, so only another crawl's permit has to be polled for.
if room(plan, plan[tierName]) < 1 then wait = math.max(wait, (contested or args.urgent) and 25 or 200) end
wait = math.ceil(wait)

-- Leasing ahead pays only where the crawl has the host to itself, and its concurrency binds rather than its rate.
local function aheadPerPermit()
  if contested or not host.latency or (host.pausedUntil or 0) > t then return 0 end
  local turn = host.latency.average + TURN_MS
  local concurrency = math.min(tier.concurrency, args.cap and args.cap.concurrency or math.huge)
  if turn > SLOW_MS or math.max(tier.interval, (sharedGap())) * concurrency > turn then return 0 end
  return math.max(AHEAD_MS / turn, 1)
end

host.waiters[args.crawl] = granted < args.want
    and { tier = tierName, since = granted > 0 and arrival or since, lapsesAt = t + wait + WAITER_GRACE }
  or nil
save()
return { granted = granted, retryInMs = wait, aheadPerPermit = aheadPerPermit() }
