-- Reads and changes what the fleet knows of an origin's robots.txt.
--
-- Keys under P:
--   rules     string: "fetchedAt JSON"
--   failures  list of "at JSON", since the last success
--   fetcher   string: who is fetching it now
--
-- args: any of claim (a name), rules (JSON), failure (JSON), yield (a name)
-- returns: now, rules, failures, fetcher

local DAY, FAILURE_MEMORY, CLAIM = 86400000, 600000, 8000

if args.rules then
  redis.call('SET', P .. 'rules', now .. ' ' .. args.rules, 'PX', DAY)
  redis.call('DEL', P .. 'failures')
end
if args.failure then
  redis.call('RPUSH', P .. 'failures', now .. ' ' .. args.failure)
  redis.call('LTRIM', P .. 'failures', -100, -1)
  redis.call('PEXPIRE', P .. 'failures', FAILURE_MEMORY)
end

local fetcher = redis.call('GET', P .. 'fetcher')
if args.claim and (not fetcher or fetcher == args.claim) then
  fetcher = args.claim
  redis.call('SET', P .. 'fetcher', fetcher, 'PX', CLAIM)
elseif args.yield and fetcher == args.yield then
  fetcher = false
  redis.call('DEL', P .. 'fetcher')
end
return {
  now = now,
  rules = redis.call('GET', P .. 'rules'),
  failures = redis.call('LRANGE', P .. 'failures', 0, -1),
  fetcher = fetcher,
}
