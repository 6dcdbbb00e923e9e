-- Admits links ahead of their parent's commit. The parent stays open, so a death in between loses nothing.

if not holds(args.jobId, args.id) then return end
admitFound(args.found, args.depth or depthOf(args.id))
flush()
return { full = meta.refused == true }
