-- Slows a host down for its answers. Shared by the scripts that are told of them.

-- Refusals that were in flight together count as one.
local SLOWDOWN_SPACING = 500
local LEAST_SLOWDOWN = 50

local tier, tierName = joinTier(args.speed)
local slowed = false

-- Doubles the gap between requests, up to `most`. It then halves by itself, which is the recovery.
local function slowDown(from, most)
  if host.slowedAt and from - host.slowedAt < SLOWDOWN_SPACING then return end
  local doubled = math.max(2 * math.max(tier.interval, slowdown()), LEAST_SLOWDOWN)
  host.slowdown, host.slowedAt, slowed = math.max(math.min(doubled, most), slowdown()), from, true
end

-- `usual` follows the average down at once and up slowly, so a lasting change becomes the new normal.
local function observeLatency(ms)
  local latency = host.latency or { average = ms, usual = ms, samples = 0, at = t }
  latency.average = latency.average + (ms - latency.average) * 0.2
  local drift = latency.samples < 8 and 1 or math.min((t - latency.at) / 30000, 1)
  latency.usual = math.min(latency.average, latency.usual + (latency.average - latency.usual) * drift)
  latency.samples, latency.at, host.latency = latency.samples + 1, t, latency
  if ms >= latency.average and latency.average > math.max(latency.usual * 3, latency.usual + 300) then
    slowDown(t, math.max(tier.interval * 4, LEAST_SLOWDOWN))
  end
end
