-- Notes that a leased sitemap could not be read.

if holds(args.token, args.id) then noteUnreadSitemap(args.id, args.origin, args.path, args.reason) end
