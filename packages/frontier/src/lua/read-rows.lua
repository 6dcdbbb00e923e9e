-- Reads current records: those of given ids, or a stretch of the log.

local MAX_SCANNED = 2000

if not meta.status or meta.status == 'building' or meta.status == 'deleted' then return end

local urls = { ['-'] = false }
local function urlOf(id)
  if urls[id] == nil then
    local row = recordOf(id)
    urls[id] = row and row.origin .. row.path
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
  local done = doneOf(id)
  local row = done and splitDone(done)
  if row and (args.ids or tonumber(row.position) == position) and (not args.outcome or args.outcome == row.outcome) then
    local seen = seenOf(id)
    local depth, parent = string.match(seen, '^(%d+) (.*)$')
    if tonumber(depth) > settledDepth then return { stay = meta.builtAt, rows = rows, next = position, more = false } end
    rows[#rows + 1] = { id, seen, done, urlOf(parent), row.first ~= '-' and urlOf(bestOf(id)) }
  end
  position = position + 1
  if #rows == args.limit then break end
end
return { stay = meta.builtAt, rows = rows, next = position, more = position < redis.call('LLEN', P .. 'log') }
