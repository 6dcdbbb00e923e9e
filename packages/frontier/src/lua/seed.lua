-- Builds a crawl, over as many calls as its size needs. Until the last, nothing reads or works on it.

if args.create and not meta.status then
  for field, value in pairs(args.create.fields) do
    redis.call('HSET', P .. 'meta', field, value)
    meta[field] = value
  end
  redis.call('HSET', P .. 'meta', 'createdAt', now, 'startedAt', now, 'run', 1, 'used', 0)
  redis.call('SET', P .. 'secrets', args.create.secrets)
  meta.used, meta.run = 0, 1
  setStatus('building')
end
if meta.status ~= 'building' then return end
redis.call('HSET', P .. 'meta', 'builtAt', now)

addAnchors(args.anchors)
for _, link in ipairs(args.links) do admit(link, 0, '-') end
for _, invalid in ipairs(args.invalid) do
  if claim(invalid.id, 's', 0, '-') then
    close(invalid.id, 's', 0)
    writeRecord(invalid.id, 's', '-', '-', { outcome = 'invalid_url', detail = invalid.detail })
  end
end
addVersions(args.baseline)

if args.last then
  if args.last.deadlineMs then redis.call('HSET', P .. 'meta', 'deadlineAt', now + args.last.deadlineMs) end
  setStatus('queued')
end
flushAndFinish()
