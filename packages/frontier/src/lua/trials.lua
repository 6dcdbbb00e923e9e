-- Patterns of URLs on trial. A link that has a pattern waits in the reserve, where it uses none of the limit, until its
-- pattern has given content or nothing else is left to do. What still waits at the end was left out for `pattern`.
--
-- A pattern's name is "rank:atOnce:patience:hash"; packages/machinery/src/patterns.ts says what those mean.

-- Of each pattern at a time, so that what one page shows can spare the next ones.
local WAVE = 4
local BATCH = 1000
-- A pattern that has given content is admitted freely until so many pages in a row are barren, and stops at the second.
local PROVEN_FREELY, PROVEN_PATIENCE = 8, 100
-- Patterns of a higher rank are never content, and seldom lead to any.
local WORTH_A_RETRY = 2

local function patternNamed(name)
  local rank, atOnce, patience = string.match(name, '^(%d+):(%d+):(%d+):')
  local admitted, barren, waiting, proven = string.match(redis.call('HGET', P .. 'patterns', name) or '0 0 0 0', '(%d+) (%d+) (%d+) (%d)')
  return {
    name = name, rank = tonumber(rank), atOnce = tonumber(atOnce), patience = tonumber(patience),
    admitted = tonumber(admitted), barren = tonumber(barren), waiting = tonumber(waiting), proven = proven == '1',
  }
end

local function creditOf(pattern)
  return (pattern.proven and PROVEN_PATIENCE or pattern.patience) - pattern.barren
end

local function savePattern(pattern)
  local counts = { pattern.admitted, pattern.barren, pattern.waiting, pattern.proven and 1 or 0 }
  redis.call('HSET', P .. 'patterns', pattern.name, table.concat(counts, ' '))
  if pattern.waiting > 0 and creditOf(pattern) > 0 then
    redis.call('ZADD', P .. 'hopeful', pattern.rank, pattern.name)
  else
    redis.call('ZREM', P .. 'hopeful', pattern.name)
  end
end

local function admitOnTrial(pattern, link, depth, parent)
  if not admit(link, depth, parent) then return false end
  pattern.admitted = pattern.admitted + 1
  redis.call('HSET', P .. 'trials', link[1], pattern.name)
  return true
end

-- Within a pattern the order is by depth and then by id: the same in every crawl, and a fair sample.
local function placeOf(name, depth, id)
  return string.format('%s %04d%s', name, depth, id)
end

local function unreserve(pattern, id)
  local held = cjson.decode(redis.call('HGET', P .. 'reserved', id))
  redis.call('HDEL', P .. 'reserved', id)
  redis.call('ZREM', P .. 'reserve', placeOf(pattern.name, held.depth, id))
  pattern.waiting = pattern.waiting - 1
  if redis.call('HGET', P .. 'left', id) == 'pattern' then
    redis.call('HDEL', P .. 'left', id)
    count('left:pattern', -1)
    meta['left:pattern'] = meta['left:pattern'] and meta['left:pattern'] - 1
  end
  return held
end

-- Returns how many it admitted.
local function draw(pattern, most)
  local admitted = 0
  local places = redis.call('ZRANGEBYLEX', P .. 'reserve', '[' .. pattern.name .. ' ', '(' .. pattern.name .. '!', 'LIMIT', 0, most)
  for _, place in ipairs(places) do
    local held = unreserve(pattern, string.sub(place, -16))
    if admitOnTrial(pattern, held.link, held.depth, held.parent) then admitted = admitted + 1 end
  end
  savePattern(pattern)
  return admitted
end

-- Of two offers for one URL the more patient stands, and then the shorter path. Returns whether that is the new one.
local function replacesOffer(id, pattern, depth)
  local json = redis.call('HGET', P .. 'reserved', id)
  if not json then return true end
  local held = cjson.decode(json)
  local other = held.link[5] == pattern.name and pattern or patternNamed(held.link[5])
  if other.patience > pattern.patience or (other.patience == pattern.patience and held.depth <= depth) then return false end
  unreserve(other, id)
  savePattern(other)
  return true
end

local function offer(link, depth, parent)
  local id, name = link[1], link[5]
  if not name or seenOf(id) then return admit(link, depth, parent) end
  local pattern = patternNamed(name)
  local mayMatter = pattern.proven or pattern.rank <= WORTH_A_RETRY
  if depth > meta.depth then return leaveOut(mayMatter and 'depth' or 'pattern', id) end

  local isTrusted = pattern.admitted < pattern.atOnce or (pattern.proven and pattern.barren < PROVEN_FREELY)
  if isTrusted or (meta.used >= meta.limit and pattern.rank == 0) then
    admitOnTrial(pattern, link, depth, parent)
  elseif replacesOffer(id, pattern, depth) then
    leaveOut('pattern', id)
    if pattern.waiting >= (mayMatter and meta.limit or BATCH) then return end
    redis.call('HSET', P .. 'reserved', id, cjson.encode({ link = link, depth = depth, parent = parent }))
    redis.call('ZADD', P .. 'reserve', 0, placeOf(name, depth, id))
    pattern.waiting = pattern.waiting + 1
  end
  savePattern(pattern)
end

-- found: {parent, hops, links, leftOut}; the last has the ids that the worker left out, by cause.
local function admitFound(found, depth)
  for _, link in ipairs(found.links) do offer(link, depth + (link[6] or found.hops), found.parent) end
  for cause, ids in pairs(found.leftOut) do
    for _, id in ipairs(ids) do
      if not seenOf(id) then leaveOut(cause, id) end
    end
  end
end

-- An index may lead to an article through a category, so the credit goes back two links.
local function creditPathTo(id)
  for _ = 1, 2 do
    id = string.match(seenOf(id), '%S+$')
    local name = redis.call('HGET', P .. 'trials', id)
    if not name then return end
    local pattern = patternNamed(name)
    pattern.barren = 0
    savePattern(pattern)
  end
end

local hasPatterns

-- Learns from a page that has just got its record. `isNew` says that no other page had its content.
local function learnFrom(id, record, isNew)
  hasPatterns = hasPatterns or redis.call('EXISTS', P .. 'trials') == 1
  if not hasPatterns then return end
  local name = redis.call('HGET', P .. 'trials', id)
  local isRepeat = name and record.gist and redis.call('SADD', P .. 'gists', record.gist) == 0
  local isContent = record.outcome == 'ok' and isNew and not isRepeat
  if isContent then creditPathTo(id) end
  if not name then return end

  local pattern = patternNamed(name)
  if isContent then
    redis.call('HDEL', P .. 'trials', id)
    pattern.proven, pattern.barren = true, 0
    return draw(pattern, pattern.waiting > 0 and BATCH or 0)
  end
  if pattern.rank > 0 or record.outcome == 'ok' or record.outcome == 'auxiliary' then pattern.barren = pattern.barren + 1 end
  savePattern(pattern)
end

-- Admits a few URLs of each hopeful pattern of the best rank. Returns whether that gave the crawl work.
local function openWave()
  while true do
    local rank = redis.call('ZRANGE', P .. 'hopeful', 0, 0, 'WITHSCORES')[2]
    if not rank then return false end
    -- Most of what is left of the limit is kept for the content that the wave finds.
    local room, admitted = math.min(BATCH, math.ceil((meta.limit - meta.used) / 4)), 0
    for _, name in ipairs(redis.call('ZRANGEBYSCORE', P .. 'hopeful', rank, rank, 'LIMIT', 0, BATCH)) do
      local pattern = patternNamed(name)
      local most = room == 0 and BATCH or math.min(WAVE, creditOf(pattern), room - admitted)
      if room == 0 and pattern.rank > WORTH_A_RETRY then return false end
      admitted = admitted + draw(pattern, most)
      if room > 0 and admitted >= room then break end
    end
    if admitted > 0 then return true end
  end
end

-- The reserve is not archived, so a crawl that ends early gives records to the URLs that a retry should have.
-- Returns whether there were any.
local function openRemains()
  while meta.used < meta.limit do
    local name = redis.call('ZRANGEBYSCORE', P .. 'hopeful', 0, WORTH_A_RETRY, 'LIMIT', 0, 1)[1]
    if not name then return false end
    if draw(patternNamed(name), BATCH) > 0 then return true end
  end
  return false
end
