/**
 * A Lua script that takes one JSON argument and gives one JSON result.
 *
 * Its parts see `P`, the key prefix, which carries the hash tag of every key that the script touches; `args`; and
 * `now`, Redis's clock in ms. The last part returns the result.
 *
 * At `maxmemory` Redis refuses a script's first write if that may take memory, and never a later one. So a script
 * that must work even then calls `evenWhenFull()`, a write that changes nothing. Redis 7's flag for this fails on 6.2.
 */
export interface Script<Args, Result> {
  name: string;
  lua: string;
  /** Carries the types alone. */
  signature?: (args: Args) => Result;
}

export function defineScript<Args, Result>(name: string, ...parts: string[]): Script<Args, Result> {
  const lua = `local P, args, clock = KEYS[1], cjson.decode(ARGV[1]), redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function evenWhenFull() redis.call('HDEL', P, '') end
return cjson.encode((function()
${parts.join('\n')}
end)() or false)`;
  return { name: `gleaner:${name}`, lua };
}

/** A list as Lua returns it: an empty table comes out as `{}`. */
export type LuaList<Item> = Item[] | Record<string, never>;

export function listOf<Item>(list: LuaList<Item>): Item[] {
  return Array.isArray(list) ? list : [];
}
