-- Moves due retries to their lanes, and names the lanes that are due, earliest first.
-- args: track ("lanes" or "renders"), want
-- returns: false if the crawl is gone; else room, lanes: {name, length}, nextInMs?, busy, renders

if not meta.status or meta.status == 'deleted' then return end
local room = leaseRoom(args.want)
local reply = { room = room, lanes = {}, busy = redis.call('EXISTS', P .. 'leases') == 1 }
reply.renders = redis.call('EXISTS', P .. 'renders') == 1
if room < 1 then return reply end

local retries = redis.call('ZRANGEBYSCORE', P .. 'retries', '-inf', now, 'LIMIT', 0, 1000)
for index = #retries, 1, -1 do putBack(string.match(retries[index], '^(%S+) (.*)$')) end
if #retries > 0 then redis.call('ZREM', P .. 'retries', unpack(retries)) end
flush()

for index, lane in ipairs(redis.call('ZRANGEBYSCORE', P .. args.track, '-inf', now, 'LIMIT', 0, room)) do
  reply.lanes[index] = { lane, redis.call('LLEN', P .. 'lane:' .. lane) }
end
if #reply.lanes == 0 then
  for _, key in ipairs({ args.track, 'retries' }) do
    local due = tonumber(redis.call('ZRANGE', P .. key, 0, 0, 'WITHSCORES')[2])
    if due then reply.nextInMs = math.min(reply.nextInMs or math.huge, due - now) end
  end
end
return reply
