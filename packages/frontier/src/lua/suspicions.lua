-- What the end of a run shows of a change that waited for it.

-- A redirect to a wall or an outage is no evidence that a page has moved.
local function leadsNowhere(suspicion)
  local target = suspicion and suspicion.target and recordOf(suspicion.target)
  if not target or target.outcome == 'ok' or target.outcome == 'redirect' then return false end
  return not (string.find(target.detail, '"status":404', 1, true) or string.find(target.detail, '"status":410', 1, true))
end

local function suspicionOf(entry)
  return entry.suspicion and cjson.decode(entry.suspicion)
end
