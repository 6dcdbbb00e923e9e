-- Pauses or resumes a crawl that has not ended.

if not isActive() then return end
if args.paused then
  evenWhenFull()
  setStatus('paused')
elseif meta.status == 'paused' then
  setStatus('running')
end
if not args.paused then redis.call('HDEL', P .. 'meta', 'window') end
if args.audience then redis.call('HSET', P .. 'meta', 'audience', args.audience) end
