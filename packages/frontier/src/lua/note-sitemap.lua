-- Notes that a leased sitemap could not be read.

if holds(args.jobId, args.id) then noteUnreadSitemap(args.id, args.origin, args.path, args.reason) end
