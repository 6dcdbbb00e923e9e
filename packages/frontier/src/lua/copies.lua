-- Of the pages with the same content, the one with the lowest rank is the page, and the others are its duplicates.
-- A duplicate's `first` is the id of a better page, which may since have become a duplicate itself. It begins with "!"
-- if readers of the log have seen the page as content.

local MAX_STEPS = 50

local function betterOf(row)
  return string.match(row.first, '^!?(.*)$')
end

local function bestOf(id)
  for _ = 1, MAX_STEPS do
    local row = recordOf(id)
    if not row or row.first == '-' then break end
    id = betterOf(row)
  end
  return id
end

-- Makes `id` the page that has this content, unless a better one has it. Returns the better one, or else the one that
-- it displaces as the second result. A page without a rank, as one that was restored, keeps its place.
local function claimContent(content, id, rank)
  local holder = redis.call('HGET', P .. 'contents', content) or fromBucket(packContent(content))
  local other = holder and string.sub(holder, 1, 16)
  if other == id then return end
  if holder and not (rank and rank .. id < string.sub(holder, 17) .. other and #holder > 16) then return other end
  redis.call('HSET', P .. 'contents', content, id .. (rank or ''))
  return nil, other
end
