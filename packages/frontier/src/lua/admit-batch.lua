-- Admits links ahead of their parent's commit. The parent stays open, so a death in between loses nothing.
-- args: token, id, found, depth? (in place of the parent's)
-- returns: false without the lease; else {full}, which says that the limit refused a page

if not holds(args.token, args.id) then return end
admitFound(args.found, args.depth or depthOf(args.id))
flush()
return { full = meta.refused == true }
