-- Reads what the crawl knows of one page. A record that a retry will replace does not count.

local isDeferred = redis.call('SISMEMBER', P .. 'deferred', args.id) == 1
return { stay = meta.builtAt, done = not isDeferred and doneOf(args.id), previous = redis.call('HGET', P .. 'baseline', args.id) }
