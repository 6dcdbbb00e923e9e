-- Takes a worker's changes to the cookie jar, and gives it those of the others.

local MAX_COOKIES = 10000

local session = redis.call('HMGET', P .. 'session', 'version', 'generation', 'live')
local version, generation = tonumber(session[1]) or 0, tonumber(session[2]) or 0
local reply = { generation = generation, isLive = session[3] == '1', cookies = {} }
local isCurrent = args.generation == generation
if not isCurrent then reply.grant = redis.call('HGET', P .. 'session', 'grant') or nil end

-- A reply to a request of an earlier login must not touch the cookies of this one.
local own = {}
if isCurrent and isActive() and #args.changes > 0 then
  version = redis.call('HINCRBY', P .. 'session', 'version', 1)
  for _, change in ipairs(args.changes) do
    own[change.key] = true
    if change.cookie then
      redis.call('HSET', P .. 'cookies', change.key, change.cookie)
      redis.call('ZADD', P .. 'cookie-order', version, change.key)
    else
      redis.call('HDEL', P .. 'cookies', change.key)
      redis.call('ZREM', P .. 'cookie-order', change.key)
    end
  end
  for _ = MAX_COOKIES + 1, redis.call('ZCARD', P .. 'cookie-order') do
    redis.call('HDEL', P .. 'cookies', redis.call('ZPOPMIN', P .. 'cookie-order')[1])
  end
end

for _, key in ipairs(redis.call('ZRANGEBYSCORE', P .. 'cookie-order', isCurrent and args.version + 1 or 0, '+inf')) do
  if not own[key] then table.insert(reply.cookies, redis.call('HGET', P .. 'cookies', key)) end
end
reply.version = version
return reply
