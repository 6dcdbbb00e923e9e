-- Reads what a crawl is doing.

local lanes, laneCount = {}, 0
for _, track in ipairs({ 'lanes', 'renders' }) do
  laneCount = laneCount + redis.call('ZCARD', P .. track)
  local due = redis.call('ZRANGE', P .. track, 0, args.limit - 1, 'WITHSCORES')
  for index = 1, #due, 2 do
    if #lanes < args.limit and due[index] ~= LOCAL_LANE then
      lanes[#lanes + 1] = { due[index], redis.call('LLEN', P .. 'lane:' .. due[index]), math.max(due[index + 1] - now, 0) }
    end
  end
end
local inWork, retrying = redis.call('HLEN', P .. 'leases'), redis.call('ZCARD', P .. 'retries')
return { inWork = inWork, retrying = retrying, laneCount = laneCount, lanes = lanes }
