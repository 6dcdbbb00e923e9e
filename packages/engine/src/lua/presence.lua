-- Notes that a process is alive, and lists those that are.
-- P is a hash: member -> "expiry report"
-- args: id?, report (JSON), ttl
-- returns: the reports of the live members

evenWhenFull()
if args.id then redis.call('HSET', P, args.id, (now + args.ttl) .. ' ' .. args.report) end

local reports, members = {}, redis.call('HGETALL', P)
for index = 1, #members, 2 do
  local expiry, report = string.match(members[index + 1], '^(%d+) (.*)$')
  if tonumber(expiry) > now then reports[#reports + 1] = report else redis.call('HDEL', P, members[index]) end
end
return reports
