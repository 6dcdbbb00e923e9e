-- Moves the length of the log at which the crawl waits for its reader.

if isActive() then redis.call('HSET', P .. 'meta', 'window', args.window) end
