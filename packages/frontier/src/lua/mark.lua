-- Notes how far a crawl's events have been delivered, unless the crawl is gone.

evenWhenFull()
if meta.status and meta.status ~= 'deleted' then redis.call('HSET', P .. 'meta', 'delivery', args.delivery) end
