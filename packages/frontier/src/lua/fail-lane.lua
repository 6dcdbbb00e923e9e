-- Gives some of the pages that wait for an unreachable origin their outcome, without a request for each.

if not holds(args.jobId, args.id) then return end
local ended = abandonLane(args.lane, args.record, 1000)
flush()
return ended > 0
