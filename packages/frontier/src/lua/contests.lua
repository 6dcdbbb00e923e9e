-- A page that a better URL may yet displace stays out of the log until no other work is open, so that readers who follow
-- the log seldom get a page twice. `undecided` has, for each, the id of the page that it claims to be a copy of, or:
local UNCLAIMED, BEING_COMPARED = '-', '='

-- A canonical URL that more different pages name than this is a mistake in a template.
local MAX_CLAIMS = 3
-- A site may have a query in every URL, and its records must still flow.
local MAX_ON_SUSPICION = 200

local function decide(id, row)
  redis.call('HDEL', P .. 'undecided', id)
  publish(id, row)
end

local function isDistrusted(original, content)
  local claims = redis.call('HGET', P .. 'claims', original) or ''
  if content and #claims <= MAX_CLAIMS * #content and not string.find(claims, content, 1, true) then
    claims = claims .. content
    redis.call('HSET', P .. 'claims', original, claims)
  end
  return #claims > MAX_CLAIMS * 24
end

-- Call once the links of a page that `writeRecord` left undecided are in, since its rivals are often among them.
local function contest(id, record)
  if redis.call('HEXISTS', P .. 'undecided', id) == 0 then return end
  local copy = record.copy
  if copy.original and seenOf(copy.original) and not isDistrusted(copy.original, record.content) then
    return redis.call('HSET', P .. 'undecided', id, copy.original)
  end
  for _, rival in ipairs(copy.rivals) do
    if seenOf(rival) and not doneOf(rival) then return end
  end
  if copy.waits or (copy.mayWait and redis.call('HLEN', P .. 'undecided') <= MAX_ON_SUSPICION) then return end
  decide(id, recordOf(id))
end

-- A replay has found that the page is its original but for a line or two.
local function foldInto(id, original)
  if redis.call('HGET', P .. 'undecided', id) ~= BEING_COMPARED then return end
  local row, best = recordOf(id), bestOf(original)
  if best ~= id then row.first = best end
  decide(id, row)
end

-- Lets the undecided pages out, but for those that a worker must first compare. Returns whether there are such.
local function openComparisons()
  local flat, opens = redis.call('HGETALL', P .. 'undecided'), false
  for index = 1, #flat, 2 do
    local id, original = flat[index], flat[index + 1]
    local row, other = recordOf(id), #original == 16 and recordOf(original)
    if other and other.outcome == 'ok' and bestOf(original) ~= id and not meta.ending and not isDistrusted(original) then
      redis.call('HSET', P .. 'undecided', id, BEING_COMPARED)
      openReplay(id, row.kind, depthOf(id))
      opens = true
    else
      decide(id, row)
    end
  end
  return opens
end
