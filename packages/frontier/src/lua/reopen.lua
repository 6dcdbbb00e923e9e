-- Takes back records and puts their pages in their lanes. A crawl that had ended begins a new run.

local ended = hasEnded()
if not ended and (not isActive() or meta.ending or isDrained()) then return end

local reopened = 0
if ended then redis.call('DEL', P .. 'deferred') end
for _, page in ipairs(args.pages) do
  local id, row = page.id, recordOf(page.id)
  if row and tonumber(row.position) == page.position and redis.call('SISMEMBER', P .. 'replays', id) == 0 then
    if page.deferred then
      redis.call('SADD', P .. 'deferred', id)
    else
      redis.call('SREM', P .. 'deferred', id)
      withdrawRecord(id, row)
      enqueueLink(id, row.kind, row.origin, row.path)
    end
    reopened = reopened + 1
  end
end
for _, id in ipairs(args.sitemaps) do
  local noted = redis.call('HGET', P .. 'meta', 'sitemap:' .. id)
  if noted then
    local sitemap = cjson.decode(noted)
    redis.call('HDEL', P .. 'meta', 'sitemap:' .. id, 'unreadSitemaps')
    redis.call('HDEL', P .. 'seen', id)
    admit({ id, 'm', sitemap.origin, sitemap.path }, 0, '-')
    reopened = reopened + 1
  end
end
if reopened == 0 then return 0 end

-- What was learnt of dead hosts and of robots.txt before `startedAt` does not count against the reopened pages.
redis.call('HSET', P .. 'meta', 'startedAt', now, 'audience', args.audience)
if ended then
  redis.call('HINCRBY', P .. 'meta', 'run', 1)
  endIdleness('finishedAt')
  redis.call('HDEL', P .. 'meta', 'ending', 'error', 'verdict', 'window')
  if args.deadlineMs then redis.call('HSET', P .. 'meta', 'deadlineAt', now + args.deadlineMs) end
  meta.ending = false
  setStatus('running')
end
flushAndFinish()
return reopened
