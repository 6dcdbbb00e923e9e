-- Moves due retries to their lanes, and names lanes that are due. The earliest is always among them.

if not meta.status or meta.status == 'deleted' then return end
local room = suits(args.plugins) and leaseRoom(args.want) or 0
local reply = { room = room, lanes = {}, busy = redis.call('EXISTS', P .. 'leases') == 1 }
reply.renders = redis.call('EXISTS', P .. 'renders') == 1
if room < 1 then return reply end

-- Pages that keep dying with their worker take turns, each until it has its record, so only the guilty one dies on.
local SUSPECT_CRASHES, TURN_POLL = 3, 250
local function mayReturn(id)
  if (tonumber(redis.call('HGET', P .. 'crashes', id)) or 0) < SUSPECT_CRASHES then return true end
  local turn = redis.call('HGET', P .. 'meta', 'suspect')
  if turn and turn ~= id and redis.call('HEXISTS', P .. 'crashes', turn) == 1 then return false end
  redis.call('HSET', P .. 'meta', 'suspect', id)
  return true
end

local retries = redis.call('ZRANGEBYSCORE', P .. 'retries', '-inf', now, 'LIMIT', 0, 1000)
for index = #retries, 1, -1 do
  local lane, entry = string.match(retries[index], '^(%S+) (.*)$')
  if mayReturn((select(2, splitEntry(entry)))) then
    redis.call('ZREM', P .. 'retries', retries[index])
    putBack(lane, entry)
  else
    redis.call('ZADD', P .. 'retries', now + TURN_POLL, retries[index])
  end
end
flush()

-- With more lanes due than there is room for, half of it goes to those that have only just come due: their connections
-- are still open. In strict order, a wide crawl would read every robots.txt before its first page, and connect twice.
local due = redis.call('ZRANGEBYSCORE', P .. args.track, '-inf', now, 'LIMIT', 0, room + 1)
if #due > room then
  due[#due] = nil
  local latest = redis.call('ZREVRANGEBYSCORE', P .. args.track, now, '-inf', 'LIMIT', 0, math.floor(room / 2))
  for index, lane in ipairs(latest) do due[room + 1 - index] = lane end
end
for index, lane in ipairs(due) do
  reply.lanes[index] = { lane, redis.call('LLEN', P .. 'lane:' .. lane) }
end
if #reply.lanes == 0 then
  if isDrained() then reply.room = 0 end
  for _, key in ipairs({ args.track, 'retries' }) do
    local at = tonumber(redis.call('ZRANGE', P .. key, 0, 0, 'WITHSCORES')[2])
    if at then reply.nextInMs = math.min(reply.nextInMs or math.huge, at - now) end
  end
end
return reply
