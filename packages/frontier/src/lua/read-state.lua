-- Reads a crawl's meta, with Redis's clock to judge its times by.

if not meta.status then return end
return { fields = redis.call('HGETALL', P .. 'meta'), logLength = redis.call('LLEN', P .. 'log'), now = now }
