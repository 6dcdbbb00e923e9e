-- Reads current records: those of given ids, or a stretch of the log.
-- args: ids, or from, limit, outcome?, settled?
-- returns: false if the crawl is not in Redis; else rows: {id, seen, done, parent's URL, first duplicate's URL},
--          next (a position) and more

local MAX_SCANNED = 2000

if not meta.status or meta.status == 'building' or meta.status == 'deleted' then return end

local urls = { ['-'] = false }
local function urlOf(id)
  if urls[id] == nil then
    local _, _, _, _, _, origin, path = splitDone(redis.call('HGET', P .. 'done', id) or '')
    urls[id] = origin and origin .. path or false
  end
  return urls[id]
end

-- Only work at a lesser depth can shorten a page's path.
local settledDepth = math.huge
for _, depth in ipairs(args.settled and redis.call('HKEYS', P .. 'open') or {}) do
  settledDepth = math.min(settledDepth, tonumber(depth))
end

local rows, position = {}, args.from or 0
local ids = args.ids or redis.call('LRANGE', P .. 'log', position, position + (args.outcome and MAX_SCANNED or args.limit) - 1)
for _, id in ipairs(ids) do
  local done = redis.call('HGET', P .. 'done', id)
  local at, outcome, _, _, _, _, _, first = splitDone(done or '')
  if done and (args.ids or tonumber(at) == position) and (not args.outcome or args.outcome == outcome) then
    local seen = redis.call('HGET', P .. 'seen', id)
    local depth, parent = string.match(seen, '^(%d+) (.*)$')
    if tonumber(depth) > settledDepth then return { rows = rows, next = position, more = false } end
    rows[#rows + 1] = { id, seen, done, urlOf(parent), urlOf(first) }
  end
  position = position + 1
  if #rows == args.limit then break end
end
return { rows = rows, next = position, more = position < redis.call('LLEN', P .. 'log') }
