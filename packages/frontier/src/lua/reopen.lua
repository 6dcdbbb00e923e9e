-- Takes back the records of failed pages and puts the pages in their lanes. A crawl that had ended begins a new run.
-- args: ids, outcomes (a set of those that may be reopened), audience, deadlineMs?
-- returns: how many pages it reopened; false if the crawl is not there to reopen

local ended = hasEnded()
if not ended and (not isActive() or meta.ending) then return end

local reopened = 0
for _, id in ipairs(args.ids) do
  local _, outcome, change, _, kind, origin, path = splitDone(redis.call('HGET', P .. 'done', id) or '')
  if args.outcomes[outcome or ''] and change == '-' then
    redis.call('HDEL', P .. 'done', id)
    count('done', -1)
    count('outcome:' .. outcome, -1)
    open(depthOf(id), 1)
    enqueueLink(id, kind, origin, path)
    reopened = reopened + 1
  end
end
if reopened == 0 then return 0 end

-- What was learnt of dead hosts before `startedAt` does not count against the reopened pages.
redis.call('HSET', P .. 'meta', 'startedAt', now, 'audience', args.audience)
if ended then
  redis.call('HINCRBY', P .. 'meta', 'run', 1)
  redis.call('HDEL', P .. 'meta', 'ending', 'error', 'finishedAt')
  if args.deadlineMs then redis.call('HSET', P .. 'meta', 'deadlineAt', now + args.deadlineMs) end
  setStatus('running')
end
flush()
return reopened
