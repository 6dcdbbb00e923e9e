-- Looks pages up, in the crawl's hashes and then among those that are shelved.
--
-- A shelved page has its URL and detail in the blob store. The rest is in buckets, hashes small enough for Redis to pack:
--   id                  -> "depth parentId position outcome change linked kind duplicateOf"
--   packed content hash -> id
-- Its record reads with "@" for its origin, and for its path the position under which the store has it.

local shelf
local function shelfState()
  if not shelf then
    local fields = redis.call('HMGET', P .. 'shelf', 'length', 'entries', 'buckets', 'round')
    shelf = { length = tonumber(fields[1]) or 0, entries = tonumber(fields[2]) or 0, buckets = tonumber(fields[3]) or 0, round = tonumber(fields[4]) or 1 }
  end
  return shelf
end

local function bucketKey(number)
  return P .. 'bucket:' .. meta.builtAt .. ':' .. number
end

-- Linear hashing: `round` is the power of two at or below the number of buckets, and the next to split is their difference.
local function bucketOf(key)
  local low, high = struct.unpack('<I4I4', key)
  local hash = (low * 48271 + high) % 2147483647
  local number = hash % (2 * shelf.round)
  return number < shelf.buckets and number or number - shelf.round
end

local function fromBucket(key)
  -- A restored log has "-" in the places of records that were replaced.
  return key ~= '-' and shelfState().buckets > 0 and redis.call('HGET', bucketKey(bucketOf(key)), key)
end

local function packContent(hex)
  return struct.pack('I4I4I4', tonumber(string.sub(hex, 1, 8), 16), tonumber(string.sub(hex, 9, 16), 16), tonumber(string.sub(hex, 17, 24), 16))
end

-- "depth parentId", or false for a URL that the crawl has not admitted.
local function seenOf(id)
  local seen = redis.call('HGET', P .. 'seen', id)
  if seen then return seen end
  local shelved = fromBucket(id)
  return shelved and string.match(shelved, '^%d+ %S+')
end

local function depthOf(id)
  return tonumber(string.match(seenOf(id), '^%d+'))
end

local function shelvedDoneOf(id)
  local shelved = fromBucket(id)
  if not shelved then return false end
  local position, middle, first = string.match(shelved, '^%d+ %S+ (%d+) (.*) (%S+)$')
  return position .. ' ' .. middle .. ' @ ' .. position .. ' ' .. first .. ' {}'
end

-- A page's record as one line, or false if it has none.
local function doneOf(id)
  return redis.call('HGET', P .. 'done', id) or shelvedDoneOf(id)
end

local function splitDone(done)
  local position, outcome, change, linked, kind, origin, path, first, detailAt =
    string.match(done, '^(%d+) (%S+) (%S+) (%d) (%a) (%S+) (%S+) (%S+) ()')
  return {
    position = position, outcome = outcome, change = change, linked = linked, kind = kind,
    origin = origin, path = path, first = first, detail = string.sub(done, detailAt),
  }
end

-- The fields of a page's record by name, or false if it has none.
local function recordOf(id)
  local done = doneOf(id)
  return done and splitDone(done)
end
