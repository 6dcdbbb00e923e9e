-- Rebuilds an archived crawl, over as many calls as its size needs. A repeated call changes nothing.

if not meta.status then
  for field, value in pairs(args.fields) do redis.call('HSET', P .. 'meta', field, value) end
  redis.call('PERSIST', P .. 'secrets')
  setStatus('building')
end
if meta.status ~= 'building' then return end
redis.call('HSET', P .. 'meta', 'builtAt', now)

addAnchors(args.anchors)
addVersions(args.baseline)
if redis.call('LLEN', P .. 'log') == args.from and args.to > args.from then
  local log = {}
  for index = 1, args.to - args.from do log[index] = '-' end
  for _, row in ipairs(args.rows) do
    log[row.position - args.from + 1] = row.id
    redis.call('HSET', P .. 'seen', row.id, row.seen)
    redis.call('HSET', P .. 'done', row.id, row.done)
    if row.content then redis.call('HSETNX', P .. 'contents', row.content, row.id) end
  end
  redis.call('RPUSH', P .. 'log', unpack(log))
end
if args.last then
  -- A new run, so that an archiver that is still at work on the old one cannot retire this.
  redis.call('HINCRBY', P .. 'meta', 'run', 1)
  redis.call('HSET', P .. 'meta', 'finishedAt', args.fields.finishedAt, 'restoredAt', now)
  setStatus(args.fields.status)
end
