-- Notes a scheduler's clock, and compares it with those of the others that are alive.
-- P is a hash: scheduler -> "notedAt offset", where the offset is from Redis's clock
-- args: id, clock, ttl
-- returns: by how many ms the fastest clock is ahead of the caller's

evenWhenFull()
local own = args.clock - now
redis.call('HSET', P, args.id, string.format('%.0f %.0f', now, own))

local fastest, clocks = own, redis.call('HGETALL', P)
for index = 1, #clocks, 2 do
  local notedAt, offset = string.match(clocks[index + 1], '^(%S+) (%S+)$')
  if math.abs(now - tonumber(notedAt)) > args.ttl then
    redis.call('HDEL', P, clocks[index])
  else
    fastest = math.max(fastest, tonumber(offset))
  end
end
return fastest - own
