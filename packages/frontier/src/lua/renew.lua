-- Extends a job's leases.

if meta.ending or not redis.call('ZSCORE', P .. 'expiry', args.jobId) then return end
redis.call('ZADD', P .. 'expiry', now + args.ttl, args.jobId)
return true
