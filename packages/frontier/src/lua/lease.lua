-- Leases the heads of lanes for one job, and says when each lane is due again.

local earlier = redis.call('HGET', P .. 'jobs', args.jobId)
if earlier then return earlier end

local room, leased, holders = leaseRoom(math.huge), {}, {}
for _, grant in ipairs(args.grants) do
  local key, take = P .. 'lane:' .. grant.lane, math.min(grant.count, room - #leased)
  for _, entry in ipairs(take > 0 and redis.call('LPOP', key, take) or {}) do
    leased[#leased + 1] = { grant.lane, entry }
    holders[#holders + 1] = select(2, splitEntry(entry))
    holders[#holders + 1] = args.jobId
  end
  if redis.call('EXISTS', key) == 1 then
    redis.call('ZADD', dueSetOf(grant.lane), now + grant.dueInMs, grant.lane)
  else
    redis.call('ZREM', dueSetOf(grant.lane), grant.lane)
  end
end
if #leased == 0 then return end

noteHolder()
local job = cjson.encode(leased)
redis.call('HSET', P .. 'leases', unpack(holders))
redis.call('HSET', P .. 'jobs', args.jobId, job)
redis.call('HSET', P .. 'unsettled', args.jobId, #leased)
redis.call('ZADD', P .. 'expiry', now + args.ttl, args.jobId)
if meta.status == 'queued' then setStatus('running') end
return job
