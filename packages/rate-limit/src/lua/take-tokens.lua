-- Gives each live permit the next moment at which a request may be sent.
-- args: speed, cap?, permits, crawlDelayMs, maxWaitMs, ttl, and for the permits that were handed on: crawls, latencies
-- returns: gapMs, slowed, and for each permit {taken, waitMs}. A wait over maxWaitMs takes no token.

for _, ms in ipairs(args.latencies) do observeLatency(ms) end

-- A permit is not handed on past another crawl that waits for the host.
local function mustYield(crawl)
  for other, waiter in pairs(host.waiters) do
    if other ~= crawl and t <= waiter.lapsesAt then return true end
  end
  return false
end

-- A Crawl-delay binds the whole host for as long as the origin that asks for it is being crawled.
if args.crawlDelayMs > 0 and (not host.delay or t >= host.delayUntil or args.crawlDelayMs >= host.delay) then
  host.delay, host.delayUntil = args.crawlDelayMs, t + args.crawlDelayMs * 1.5 + 500
end

-- Requests that leave together are answered together, and then each permit idles while the worker reads the others'
-- replies. So those that are handed on are spread over a part of the host's latency, where a timer can resolve that.
local SPREAD_SHARE, LONGEST_SPREAD, LEAST_STAGGER = 0.5, 100, 1
local stagger = host.latency and math.min(host.latency.usual * SPREAD_SHARE, LONGEST_SPREAD) / tier.concurrency or 0

local tokens, renewals = {}, {}
local expiries = redis.call('ZMSCORE', P .. 'permits:' .. tierName, unpack(args.permits))
for index = 1, #args.permits do
  local at = math.max(dueAt(host.tiers, tier, 'sent'), t)
  local live = expiries[index] and tonumber(expiries[index]) > now
  local handedOnIn = args.crawls[index]
  if handedOnIn and tier.sent and stagger >= LEAST_STAGGER then at = math.max(at, tier.sent + stagger) end
  local taken = live and at - t <= args.maxWaitMs and not (handedOnIn and mustYield(handedOnIn))
  -- It may pass through many jobs, none of which lasts long enough to renew it.
  if taken and handedOnIn then renewals[#renewals + 1], renewals[#renewals + 2] = now + args.ttl, args.permits[index] end
  if taken then tier.sent, tier.booked, host.sent = at, math.max(tier.booked or at, at), math.max(host.sent or at, at) end
  tokens[index] = { taken = taken, waitMs = at - t }
end
if #renewals > 0 then
  redis.call('ZADD', P .. 'permits:' .. tierName, unpack(renewals))
  redis.call('PEXPIRE', P .. 'permits:' .. tierName, args.ttl)
end
save()
return { slowed = slowed, gapMs = math.max(tier.interval, (sharedGap())), tokens = tokens }
