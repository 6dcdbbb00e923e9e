-- Gives each live permit the next moment at which a request may be sent.
-- args: speed, cap?, permits, crawlDelayMs, maxWaitMs
-- returns: gapMs, and for each permit {taken, waitMs}. A wait over maxWaitMs takes no token.

local tier, tierName = joinTier(args.speed)

-- A Crawl-delay binds the whole host for as long as the origin that asks for it is being crawled.
if args.crawlDelayMs > 0 and (not host.delay or t >= host.delayUntil or args.crawlDelayMs >= host.delay) then
  host.delay, host.delayUntil = args.crawlDelayMs, t + args.crawlDelayMs * 1.5 + 500
end

local tokens = {}
local expiries = redis.call('ZMSCORE', P .. 'permits:' .. tierName, unpack(args.permits))
for index = 1, #args.permits do
  local at = math.max(dueAt(host.tiers, tier, 'sent'), t)
  local live = expiries[index] and tonumber(expiries[index]) > now
  local taken = live and at - t <= args.maxWaitMs
  if taken then tier.sent, tier.booked, host.sent = at, math.max(tier.booked or at, at), math.max(host.sent or at, at) end
  tokens[index] = { taken = taken, waitMs = at - t }
end
save()
return { gapMs = math.max(tier.interval, (sharedGap())), tokens = tokens }
