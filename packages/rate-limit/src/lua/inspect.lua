-- Says what the host allows a crawl now. Saves nothing.
-- args: speed, cap?
-- returns: open, rate, waitingFor (false if nothing holds a request back)

local tier = joinTier(args.speed)
countPermits()
local free, open = room(host.tiers, tier)
local due, cause = dueAt(host.tiers, tier, 'booked')
return {
  open = open,
  rate = (host.pausedUntil or 0) > t and 0 or 1000 / math.max(tier.interval, (sharedGap())),
  waitingFor = (cause == 'retryAfter' and due > t and cause) or (free < 1 and 'concurrency') or (due > t and cause),
}
