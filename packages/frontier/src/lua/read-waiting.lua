-- Reads a stretch of the changes that wait for the run's verdict.

if not isDrained() then return end

local entries = {}
for index, json in ipairs(redis.call('LRANGE', P .. 'waiting', args.from, args.from + args.limit - 1)) do
  local entry = cjson.decode(json)
  entries[index] = { change = entry.change, suspicion = entry.suspicion, leadsNowhere = leadsNowhere(suspicionOf(entry)) }
end
return { baseline = redis.call('HLEN', P .. 'baseline'), length = redis.call('LLEN', P .. 'waiting'), entries = entries }
