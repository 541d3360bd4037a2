import type { PlayerStore, Terms } from './store.ts';

/** The part of an ioredis `Redis` or `Cluster` that the store uses. */
export interface RedisClient {
  eval(script: string, keyCount: number, ...args: (string | number)[]): Promise<unknown>;
}

// Leases run on Redis's clock, so the servers' clocks need not agree. Each script touches one key, as a cluster needs.
const PRELUDE = `
local key, token, lease, keep, save = KEYS[1], ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), ARGV[4]
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local owner, leasedUntil, wanted = unpack(redis.call('HMGET', key, 'owner', 'until', 'wanted'))
local function put(newOwner, ms)
  redis.call('HSET', key, 'owner', newOwner, 'until', now + ms, 'wanted', 0)
  if save ~= '' then redis.call('HSET', key, 'save', save) end
  if keep < 0 then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, ms + keep) end
end`;

const CLAIM = `${PRELUDE}
if owner and owner ~= token and tonumber(leasedUntil) > now then
  redis.call('HSET', key, 'wanted', 1)
  return false
end
put(token, lease)
return redis.call('HGET', key, 'save') or ''`;

const WRITE = `${PRELUDE}
if owner and owner ~= token then return 'lost' end
put(token, lease)
return wanted == '1' and 'wanted' or 'held'`;

const RELEASE = `${PRELUDE}
if owner == token then put('', 0) end`;

/** For rooms on any number of processes. Each player is one hash, named `prefix` and the player's id. */
export function redisStore(redis: RedisClient, prefix = 'scathe:player:'): PlayerStore {
  const run = (script: string, id: string, token: string, save: string | null, terms: Terms): Promise<unknown> =>
    redis.eval(script, 1, prefix + id, token, Math.ceil(terms.leaseMs), Math.ceil(terms.keepMs ?? -1), save ?? '');
  return {
    async claim(id, token, terms) {
      const save = (await run(CLAIM, id, token, null, terms)) as string | null;
      return save === null ? null : { save: save || null };
    },
    async write(id, token, save, terms) {
      return (await run(WRITE, id, token, save, terms)) as 'held' | 'wanted' | 'lost';
    },
    async release(id, token, save, terms) {
      await run(RELEASE, id, token, save, terms);
    },
  };
}
