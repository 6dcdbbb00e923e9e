-- Applies held changes of an ended crawl. Their records join the log again, in a run of their own.

if not hasEnded() then return end

for _, id in ipairs(args.ids) do
  local row = recordOf(id)
  if row and isHeld(row.change) then
    countChange(id, row, -1)
    row.change = string.sub(row.change, 6)
    publish(id, row)
  end
end
flush()
redis.call('HINCRBY', P .. 'meta', 'run', 1)
redis.call('HSET', P .. 'meta', 'restoredAt', now)
return true
