-- Frees permits, and learns from how their requests went.
-- args: speed, cap?, releases: {permit, sent, latencyMs?, pushback?: {status, pauseMs}}
-- returns: whether the host was slowed down

local permits = {}
for index, release in ipairs(args.releases) do
  permits[index] = release.permit
  -- A page that needed no request gives its booking back.
  if not release.sent then tier.booked = tier.sent end
  local pushback = release.pushback
  if pushback then
    if pushback.pauseMs > 0 then host.pausedUntil = math.max(host.pausedUntil or 0, t + pushback.pauseMs) end
    -- A bare 503 may be one broken page rather than a plea, so it slows the host less.
    local bare = pushback.status == 503 and pushback.pauseMs == 0
    slowDown(t + pushback.pauseMs, bare and math.max(tier.interval * 2, 100) or math.max(tier.interval * 8, 500))
  elseif release.latencyMs then
    observeLatency(release.latencyMs)
  end
end
redis.call('ZREM', P .. 'permits:' .. tierName, unpack(permits))
save()
return slowed
