-- Ends a claim to log in, with what came of it.

local key = P .. 'session'
local claim = redis.call('HMGET', key, 'jobId', 'id')
if not holds(args.jobId, args.id) or claim[1] ~= args.jobId or claim[2] ~= args.id then return end
redis.call('HDEL', key, 'jobId', 'id')
if args.needsBrowser then redis.call('HSET', key, 'needsBrowser', 1) end
if args.retryInMs then
  redis.call('HINCRBY', key, 'faults', 1)
  redis.call('HDEL', key, 'tries')
  redis.call('HSET', key, 'notBefore', now + args.retryInMs)
end
if not args.grant then return end

redis.call('UNLINK', P .. 'cookies', P .. 'cookie-order')
redis.call('HSET', key, 'grant', args.grant, 'live', 1, 'faults', 0)
redis.call('HINCRBY', key, 'generation', 1)
redis.call('HINCRBY', key, 'version', 1)
