-- Extends the permits that are still there.
-- args: speed, permits, ttl

local _, tierName = joinTier(args.speed)
for _, permit in ipairs(args.permits) do
  redis.call('ZADD', P .. 'permits:' .. tierName, 'XX', now + args.ttl, permit)
end
redis.call('PEXPIRE', P .. 'permits:' .. tierName, args.ttl)
save()
