-- Writes a schedule, unless another writer came first.
-- Keys under P: index (sorted set of ids), and a hash for each id with format, revision, state, request and shown.
-- args: id, revision (the one that was read; 0 for a new schedule), next (the one to write), token,
--   fields (none deletes the schedule)
-- returns: whether it did

local key = P .. args.id
local revision, token = unpack(redis.call('HMGET', key, 'revision', 'token'))
-- The client resends a call whose reply was lost.
if token == args.token then return true end
if (tonumber(revision) or 0) ~= args.revision then return end

if not args.fields then
  redis.call('UNLINK', key)
  redis.call('ZREM', P .. 'index', args.id)
  return true
end
-- Only a request takes room. A pause, or the note of a missed tick, must not wait for any.
if not args.fields.request then evenWhenFull() end
redis.call('HSET', key, 'revision', args.next, 'token', args.token)
for name, value in pairs(args.fields) do redis.call('HSET', key, name, value) end
redis.call('ZADD', P .. 'index', 0, args.id)
return true
