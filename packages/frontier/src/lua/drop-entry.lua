-- Takes a crawl out of the index, which is P, unless its entry has been written again since it was read.

if redis.call('HGET', P, args.id) == args.entry then redis.call('HDEL', P, args.id) end
