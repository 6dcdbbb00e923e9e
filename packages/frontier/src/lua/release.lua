-- Puts some of the waiting records in the log, as the run's verdict says, and after the last ends the crawl.
-- The first verdict stands, so any number of processes may judge a run at once.

if not isDrained() or meta.run ~= args.run then return end
redis.call('HSETNX', P .. 'meta', 'verdict', cjson.encode(args.verdict))
local verdict = cjson.decode(redis.call('HGET', P .. 'meta', 'verdict'))

for _, json in ipairs(redis.call('LPOP', P .. 'waiting', 1000) or {}) do
  local entry = cjson.decode(json)
  local row, suspicion = recordOf(entry.id), suspicionOf(entry)
  local twin = entry.change == 'added' and entry.twin and redis.call('HGET', P .. 'twins', entry.twin)
  if twin and redis.call('HEXISTS', P .. 'baseline', twin) == 1 then
    row.change = '-'
    if bestOf(twin) ~= entry.id then row.first = twin end
  elseif leadsNowhere(suspicion) then
    row.change = '-'
  elseif not (suspicion and verdict.holds) then
    row.change = entry.change == 'removed' and not verdict.removes and '-' or entry.change
  end
  publish(entry.id, row)
end
flush()
if redis.call('EXISTS', P .. 'waiting') == 1 then return true end

if verdict.alarm then redis.call('HSET', P .. 'meta', 'alarm', verdict.alarm) else redis.call('HDEL', P .. 'meta', 'alarm') end
finish()
