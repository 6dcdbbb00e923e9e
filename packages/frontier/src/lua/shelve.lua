-- Moves the pages of one stretch of the log to the buckets, now that the blob store has their URLs and details.
-- Returns false if another process has done so, or the crawl is no longer the one that was read.

-- Buckets hold up to twice as many on average. By default Redis packs 128 entries of 64 bytes.
local ENTRIES_A_BUCKET = 40

if meta.builtAt ~= args.stay or shelfState().length ~= args.from then return end
evenWhenFull()

local entries, ids, contents = {}, {}, {}
for _, page in ipairs(args.pages) do
  local id, row = page.id, recordOf(page.id)
  if row and tonumber(row.position) == page.position then
    entries[id] = table.concat({ seenOf(id), row.position, row.outcome, row.change, row.linked, row.kind, row.first }, ' ')
    ids[#ids + 1] = id
    local first = page.content and redis.call('HGET', P .. 'contents', page.content)
    if first then
      entries[packContent(page.content)] = first
      contents[#contents + 1] = page.content
    end
  end
end

local function split()
  local old, new = bucketKey(shelf.buckets - shelf.round), shelf.buckets
  shelf.buckets = shelf.buckets + 1
  local flat, moved, keys = redis.call('HGETALL', old), {}, {}
  for index = 1, #flat, 2 do
    if bucketOf(flat[index]) == new then
      keys[#keys + 1] = flat[index]
      moved[#moved + 1] = flat[index]
      moved[#moved + 1] = flat[index + 1]
    end
  end
  if shelf.buckets == 2 * shelf.round then shelf.round = shelf.buckets end
  if #keys == 0 then return end
  redis.call('HSET', bucketKey(new), unpack(moved))
  redis.call('HDEL', old, unpack(keys))
end

shelf.buckets = math.max(shelf.buckets, 1)
shelf.entries = shelf.entries + #ids + #contents
while shelf.entries > ENTRIES_A_BUCKET * shelf.buckets do split() end
for key, value in pairs(entries) do redis.call('HSET', bucketKey(bucketOf(key)), key, value) end
if #ids > 0 then
  redis.call('HDEL', P .. 'seen', unpack(ids))
  redis.call('HDEL', P .. 'done', unpack(ids))
end
if #contents > 0 then redis.call('HDEL', P .. 'contents', unpack(contents)) end
redis.call('HSET', P .. 'shelf', 'length', args.to, 'entries', shelf.entries, 'buckets', shelf.buckets, 'round', shelf.round)
return true
