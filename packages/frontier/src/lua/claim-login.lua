-- Lets one lease log in for the fleet. The claim lasts as long as the lease does.

if not holds(args.jobId, args.id) then return end
local key = P .. 'session'
local crawl = redis.call('HMGET', P .. 'meta', 'startedAt', 'done')
if redis.call('HGET', key, 'startedAt') ~= crawl[1] then
  redis.call('HDEL', key, 'tries', 'faults', 'notBefore')
  redis.call('HSET', key, 'startedAt', crawl[1])
end

local live, jobId, id, notBefore, done, faults, needsBrowser =
  unpack(redis.call('HMGET', key, 'live', 'jobId', 'id', 'notBefore', 'done', 'faults', 'needsBrowser'))
local isOthers = jobId and holds(jobId, id) and not (jobId == args.jobId and id == args.id)
if live == '1' or isOthers or now < (tonumber(notBefore) or 0) then return end
if needsBrowser and args.leavesToBrowser then return 'forBrowser' end

if done ~= (crawl[2] or '0') then redis.call('HDEL', key, 'tries') end
if jobId ~= args.jobId then redis.call('HINCRBY', key, 'tries', 1) end
redis.call('HSET', key, 'jobId', args.jobId, 'id', args.id, 'done', crawl[2] or '0')
return {
  tries = tonumber(redis.call('HGET', key, 'tries')) or 1,
  faults = tonumber(faults) or 0,
  needsBrowser = needsBrowser ~= false,
}
