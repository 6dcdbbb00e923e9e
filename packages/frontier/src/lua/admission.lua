-- How URLs enter the crawl, and how their depth falls. A link is {id, kind, origin, path}.

local MAX_LEFT_OUT = 100000
local MAX_SITEMAPS = 10000

local function leaveOut(cause, id)
  local field = 'left:' .. cause
  meta[field] = meta[field] or tonumber(redis.call('HGET', P .. 'meta', field)) or 0
  if meta[field] < MAX_LEFT_OUT and redis.call('HSETNX', P .. 'left', id, cause) == 1 then
    meta[field] = meta[field] + 1
    count(field, 1)
  end
end

local function openReplay(id, kind, depth)
  redis.call('SADD', P .. 'replays', id)
  open(depth, 1)
  enqueue(LOCAL_LANE, 'r' .. id .. kind)
end

-- A shorter path was found. A finished page has its stored links admitted again from the new depth.
local function lower(id, from, to, parent)
  redis.call('HSET', P .. 'seen', id, to .. ' ' .. parent)
  local row = recordOf(id)
  if not row or redis.call('SISMEMBER', P .. 'replays', id) == 1 then
    open(from, -1)
    open(to, 1)
    return
  end
  if row.linked == '1' then openReplay(id, row.kind, to) end
end

-- Makes a URL part of the crawl, as open work that is in no lane yet. Returns whether it was new and had room.
-- A redirect's target is `free`: it takes the place of the page that led to it.
local function claim(id, kind, depth, parent, free)
  local seen = seenOf(id)
  if seen then
    local known = tonumber(string.match(seen, '^%d+'))
    if depth < known then lower(id, known, depth, parent) end
    return false
  end
  if PAGE_KINDS[kind] then
    local cause = redis.call('HGET', P .. 'left', id)
    -- What one page has shown to act does not get in by another page, a sitemap or the baseline.
    if cause == 'action' and not free and kind ~= 's' then return false end
    if not free then
      if depth > meta.depth and kind ~= 'a' then return false, leaveOut('depth', id) end
      if meta.used >= meta.limit then
        meta.refused = true
        return false, leaveOut('limit', id)
      end
      meta.used = meta.used + 1
      count('used', 1)
    end
    count('total', 1)
    if cause then
      redis.call('HDEL', P .. 'left', id)
      count('left:' .. cause, -1)
    end
  elseif kind == 'm' and redis.call('HINCRBY', P .. 'meta', 'sitemaps', 1) > MAX_SITEMAPS then
    return false
  end
  redis.call('HSET', P .. 'seen', id, depth .. ' ' .. parent)
  open(depth, 1)
  return true
end

local function enqueueLink(id, kind, origin, path)
  -- Sitemaps go first, so that their URLs get their depth before a longer path does.
  enqueue(meta.renderAll and PAGE_KINDS[kind] and '~' .. origin or origin, kind .. id .. path, not PAGE_KINDS[kind])
end

local function admit(link, depth, parent, free)
  local id, kind, origin, path = unpack(link)
  if not claim(id, kind, PAGE_KINDS[kind] and depth or 0, parent, free) then return false end
  enqueueLink(id, kind, origin, path)
  return true
end

-- A sorted set by arrival, so that a worker can ask for just those that it lacks.
local function addAnchors(anchors)
  for _, anchor in ipairs(anchors) do
    redis.call('ZADD', P .. 'anchors', 'NX', redis.call('ZCARD', P .. 'anchors'), anchor)
  end
end

local function addVersions(versions)
  for _, each in ipairs(versions) do
    redis.call('HSET', P .. 'baseline', each.id, each.version)
    if each.family then redis.call('SADD', P .. 'families', each.family) end
  end
end
