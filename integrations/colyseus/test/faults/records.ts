import { ClassicLevel } from 'classic-level';

const PREFIX = 'scathe:player:';
const READ_ALL = `
local records = {}
for _, key in ipairs(redis.call('KEYS', '${PREFIX}*')) do
  local save = redis.call('HGET', key, 'save')
  if save then records[#records + 1] = { key, save } end
end
return records`;

/** Every record, in one step. */
export async function readRedis(client) {
  return new Map((await client.eval(READ_ALL, 0)).map(([key, save]) => [key.slice(PREFIX.length), save]));
}

/** Only while no process has the folder. */
export async function readDisk(folder) {
  const db = new ClassicLevel(folder);
  const entries = await db.iterator().all();
  await db.close();
  return new Map(entries.map(([id, value]) => [id, value.slice(value.indexOf(' ') + 1)]));
}

/** The names of the coins that each player and each ground would have if every process were killed now. */
export function pursesIn(records: Map<string, string>): [id: string, coins: string[]][] {
  return Array.from(records, ([id, text]) => {
    let save = JSON.parse(text);
    if (save.journal) save = Number(records.get(save.journal)) >= save.commit ? save.after : save.before;
    const parcels = [...(save?.owed ?? []), ...(save?.parcels ?? [])];
    const stacks = [...(save?.entity?.entity.inventory ?? []), ...parcels.map(({ stack }) => stack)];
    return [id, stacks.map(({ name }) => name)];
  });
}
