import type { PlayerStore, Terms } from './store.ts';

/** The part of an ioredis `Redis` or `Cluster` that the store uses. */
export interface RedisClient {
  eval(script: string, keyCount: number, ...args: (string | number)[]): Promise<unknown>;
}

// Leases run on Redis's clock, so the servers' clocks need not agree. Each script touches one key, as a cluster needs.
const PRELUDE = `
local key, token, save = KEYS[1], ARGV[1], ARGV[2]
local lease, keep, grace, since = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5]), tonumber(ARGV[6])
local serial = tonumber(ARGV[7])
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local record = redis.call('HMGET', key, 'owner', 'until', 'wanted', 'since', 'graced', 'serial')
local owner, leasedUntil, wanted = record[1], tonumber(record[2]), record[3] == '1'
local ownedSince, graced = tonumber(record[4]) or 0, record[5] == '1'
local mine = not owner or owner == token or since > ownedSince
local function put(newOwner, ms)
  redis.call('HSET', key, 'owner', newOwner, 'until', now + ms, 'since', math.max(since, ownedSince), 'wanted', 0, 'graced', 0, 'serial', serial)
  if save ~= '' then redis.call('HSET', key, 'save', save) end
  if keep < 0 then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, ms + keep) end
end`;

const CLAIM = `${PRELUDE}
if not mine and owner ~= '' then
  if leasedUntil <= now and not graced then
    leasedUntil = now + grace
    redis.call('HSET', key, 'until', leasedUntil, 'graced', 1)
  end
  if leasedUntil > now then
    redis.call('HSET', key, 'wanted', 1)
    return false
  end
end
if owner == token then serial = tonumber(record[6]) or 0 end
since = owner == token and ownedSince or math.max(now, ownedSince + 1)
put(token, lease)
return { since, redis.call('HGET', key, 'save') }`;

const WRITE = `${PRELUDE}
if not mine then return 'lost' end
if owner == token and serial < (tonumber(record[6]) or 0) then return 'held' end
put(token, lease)
return wanted and 'wanted' or 'held'`;

// `released` answers a repeat of a release whose reply was lost, even once the player has been claimed again.
const RELEASE = `${PRELUDE}
if mine then
  put('', 0)
  redis.call('HSET', key, 'released', token)
end
return redis.call('HGET', key, 'released') == token`;

/** For rooms on any number of processes. Each record is one hash, named `prefix` and its id. */
export function redisStore(redis: RedisClient, prefix = 'scathe:player:'): PlayerStore {
  function run(script: string, id: string, token: string, save: string | null, terms: Terms): Promise<unknown> {
    const numbers = [terms.leaseMs, terms.keepMs ?? -1, terms.graceMs ?? 0, terms.since ?? 0, terms.serial ?? 0].map(
      Math.ceil,
    );
    return redis.eval(script, 1, prefix + id, token, save ?? '', ...numbers);
  }
  return {
    async claim(id, token, terms) {
      const claimed = (await run(CLAIM, id, token, null, terms)) as [number, string | null] | null;
      return claimed && { since: claimed[0], save: claimed[1] };
    },
    async write(id, token, save, terms) {
      return (await run(WRITE, id, token, save, terms)) as 'held' | 'wanted' | 'lost';
    },
    async release(id, token, save, terms) {
      return (await run(RELEASE, id, token, save, terms)) === 1;
    },
  };
}
