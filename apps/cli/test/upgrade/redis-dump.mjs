// A data folder's embedded Redis as a list of commands. Unlike Redis's own files, it loads into any version of Redis, and
// its keys have as long to live as they had when it was taken.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';

const DUMP = `
local commands = {}
local function add(...) commands[#commands + 1] = { ... } end
local keys = redis.call('KEYS', '*')
table.sort(keys)
for _, key in ipairs(keys) do
  local kind = redis.call('TYPE', key).ok
  if kind == 'string' then add('SET', key, redis.call('GET', key))
  elseif kind == 'hash' then add('HSET', key, unpack(redis.call('HGETALL', key)))
  elseif kind == 'list' then add('RPUSH', key, unpack(redis.call('LRANGE', key, 0, -1)))
  elseif kind == 'set' then add('SADD', key, unpack(redis.call('SMEMBERS', key)))
  elseif kind == 'zset' then
    for _, member in ipairs(redis.call('ZRANGE', key, 0, -1)) do add('ZADD', key, redis.call('ZSCORE', key, member), member) end
  else
    for _, entry in ipairs(redis.call('XRANGE', key, '-', '+')) do add('XADD', key, entry[1], unpack(entry[2])) end
  end
  local ttl = redis.call('PTTL', key)
  if ttl > 0 then add('PEXPIRE', key, tostring(ttl)) end
end
return cjson.encode(commands)`;

const LOAD = `
for _, command in ipairs(cjson.decode(ARGV[1])) do redis.call(unpack(command)) end
return 'loaded'`;

async function evaluate(dataDir, script, input) {
  const cwd = join(dataDir, 'redis');
  mkdirSync(cwd, { recursive: true });
  const server = spawn(
    'redis-server',
    ['--port', '0', '--unixsocket', 'dump.sock', '--save', '', '--appendonly', 'yes'],
    { cwd },
  );
  const exited = once(server, 'exit');
  try {
    let log = '';
    await new Promise((resolve, reject) => {
      server.stdout.on('data', (bytes) => /ready to accept/i.test((log += bytes)) && resolve());
      exited.then(() => reject(new Error(`Redis did not start:\n${log}`)), reject);
    });
    return execFileSync('redis-cli', ['-s', 'dump.sock', '-x', 'eval', script, '0'], { cwd, input, encoding: 'utf8' });
  } finally {
    server.kill();
    await exited;
  }
}

export const dumpRedis = async (dataDir) => JSON.parse(await evaluate(dataDir, DUMP, ''));

export async function loadRedis(dataDir, commands) {
  const reply = await evaluate(dataDir, LOAD, JSON.stringify(commands));
  if (reply !== 'loaded\n') throw new Error(reply);
}
