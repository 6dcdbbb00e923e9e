-- Notes that the site has ended a login's session, unless that is known.

local session = redis.call('HMGET', P .. 'session', 'generation', 'live')
if tonumber(session[1]) ~= args.generation or session[2] ~= '1' then return end
redis.call('HSET', P .. 'session', 'live', 0)
redis.call('HINCRBY', P .. 'session', 'version', 1)
return true
