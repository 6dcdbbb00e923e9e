-- Takes a crawl out of Redis.

if args.archivedRun then
  if not hasEnded() or tonumber(redis.call('HGET', P .. 'meta', 'run')) ~= args.archivedRun then return end
  redis.call('PEXPIRE', P .. 'secrets', args.secretsTtl)
else
  redis.call('UNLINK', P .. 'secrets')
end

for _, track in ipairs({ 'lanes', 'renders' }) do
  for _, lane in ipairs(redis.call('ZRANGE', P .. track, 0, -1)) do redis.call('UNLINK', P .. 'lane:' .. lane) end
end
local buckets = redis.call('HGET', P .. 'shelf', 'buckets')
local keys = 'meta shelf anchors seen left open lanes renders retries leases jobs expiry started unsettled notes crashes '
  .. 'replays done log contents baseline families twins samples waiting deferred removed had session cookies cookie-order '
  .. 'undecided claims patterns reserved reserve hopeful trials gists'
for key in string.gmatch(keys, '%S+') do redis.call('UNLINK', P .. key) end
-- There may be too many buckets for one script.
if buckets then redis.call('HSET', P .. 'unswept', meta.builtAt, buckets) end
-- A crawl that the archiver has just taken is out of the index, so no one would ever clear its tombstone away.
if args.tombstone and meta.status then redis.call('HSET', P .. 'meta', 'status', 'deleted', 'finishedAt', now) end
return true
