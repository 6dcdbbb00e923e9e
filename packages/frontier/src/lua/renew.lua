-- Extends a job's leases.
-- args: token, ttl
-- returns: whether the job still holds them

if meta.ending or not redis.call('ZSCORE', P .. 'expiry', args.token) then return end
redis.call('ZADD', P .. 'expiry', now + args.ttl, args.token)
return true
