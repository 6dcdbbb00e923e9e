-- Takes, renews or gives up the turn to deliver a crawl's events.
-- args: claimant, ms (0 gives it up)
-- returns: whether the turn is, or was, the caller's

evenWhenFull()
local key = P .. 'turn'
local holder = redis.call('GET', key)
if holder and holder ~= args.claimant then return end
if args.ms == 0 then redis.call('DEL', key) else redis.call('SET', key, args.claimant, 'PX', args.ms) end
return true
