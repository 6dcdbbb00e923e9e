-- Starts a job. One job starts once, however often BullMQ delivers it.

if not redis.call('ZSCORE', P .. 'expiry', args.jobId) then return end
redis.call('HSETNX', P .. 'started', args.jobId, args.taker)
if redis.call('HGET', P .. 'started', args.jobId) ~= args.taker then return 'taken' end
local isOverCap = meta.cap and meta.holder ~= args.holder and redis.call('HLEN', P .. 'leases') > meta.cap
if meta.status ~= 'running' or meta.ending or isOverCap or not suits(args.plugins) then
  revoke(args.jobId, putBack)
  return flush()
end
noteHolder()
redis.call('HSET', P .. 'meta', 'plugins', args.plugins)
redis.call('ZADD', P .. 'expiry', now + args.ttl, args.jobId)

local columns = {}
for index, key in ipairs({ 'seen', 'notes', 'crashes', 'baseline' }) do
  columns[index] = redis.call('HMGET', P .. key, unpack(args.ids))
end
local pages = {}
for index, id in ipairs(args.ids) do
  local depth = tonumber(string.match(columns[1][index] or seenOf(id), '^%d+'))
  pages[index] = { depth = depth, note = columns[2][index], crashes = tonumber(columns[3][index]) or 0, previous = columns[4][index] }
end
local run = redis.call('HMGET', P .. 'meta', 'run', 'startedAt')
local session = tonumber(redis.call('HGET', P .. 'session', 'version')) or 0
return { run = tonumber(run[1]), startedAt = tonumber(run[2]), anchors = redis.call('ZCARD', P .. 'anchors'), session = session, pages = pages }
