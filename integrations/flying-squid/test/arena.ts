import { createBot } from 'mineflayer';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startServer } from './server.ts';

export const VERSIONS = process.env.VERSIONS?.split(',') ?? ['1.8.8', '1.16.5', '1.21.4'];
/** The top of the superflat world. */
export const GROUND = 5;

export const until = (check) => expect.poll(check).toBeTruthy();

let pings = 0;
/** Resolves once the server has handled all that the bot has sent, and the bot has heard the results. */
export async function roundTrip(bot) {
  const ping = `ping-${++pings}`;
  bot.chat(ping);
  await until(() => bot.heard.some((line) => line.endsWith(ping)));
}

/** A server for the enclosing `describe`, with new bots for each test. Any fault fails the test. */
export function useArena(version, { plugin = {}, ...settings } = {}) {
  let server: Awaited<ReturnType<typeof startServer>>;
  const bots = [];
  const botErrors = [];
  const run = (work, ...args) => server.run(work, ...args);

  async function place(bot, x, y = GROUND, z = 8.5) {
    await run((s, name, ...at) => s.player(name).teleport(new s.Vec3(...at)), bot.username, x, y, z);
    await roundTrip(bot);
    await until(() => bot.entity.onGround || !bot.isAlive);
    await roundTrip(bot);
  }

  async function join(username, x = 8.5, options = {}) {
    const { port } = server;
    const bot = createBot({
      host: '127.0.0.1',
      port,
      auth: 'offline',
      version,
      username,
      respawn: false,
      checkTimeoutInterval: 600_000,
      ...options,
    });
    bots.push(bot);
    Object.assign(bot, { heard: [], packets: [] });
    bot.on('error', (error) => bots.includes(bot) && botErrors.push(error));
    bot.on('messagestr', (line) => bot.heard.push(line));
    bot._client.on('packet', (data, { name }) => name !== 'map_chunk' && bot.packets.push({ name, ...data }));
    await until(() => bot.health !== undefined);
    await bot.look(-Math.PI / 2, 0, true);
    await until(() => run((s, name) => s.player(name).saves, username));
    if (x !== null) await place(bot, x);
    return bot;
  }

  async function leave(bot) {
    bots.splice(bots.indexOf(bot), 1);
    bot.quit();
    await until(() => run((s, name) => s.player(name) === null, bot.username));
  }

  /** Waits until the attack charge is full and the target's window has closed. */
  const ready = (attacker, target) =>
    until(() =>
      run(
        (s, one, other) => {
          const { outcome, marks } = s.world.previewAttack(s.entity(one), s.entity(other));
          return outcome !== 'cancelled' && marks.charge === undefined && s.entity(other).secondsSinceHurt > 0.5;
        },
        attacker.username,
        target.username,
      ),
    );

  /** Straight into slots of the inventory, as another plugin would. */
  async function fill(bot, slots) {
    await run(
      (s, name, slots) => {
        const player = s.player(name);
        for (const [slot, item] of Object.entries(slots).reverse()) {
          const before = [...player.inventory.slots];
          s.combat.give(player, item);
          const at = player.inventory.slots.findIndex((each, index) => each && each !== before[index]);
          const given = player.inventory.slots[at];
          player.inventory.updateSlot(at, null);
          player.inventory.updateSlot(Number(slot), given);
        }
      },
      bot.username,
      slots,
    );
    await roundTrip(bot);
  }

  async function respawn(bot) {
    const moved = new Promise((done) => bot.once('forcedMove', done));
    bot.respawn();
    await moved;
  }

  beforeAll(async () => {
    const options = { naturalRegeneration: false, ...plugin.options };
    server = await startServer({ version, ...settings, plugin: { seed: 1, ...plugin, options } });
  });
  afterEach(async () => {
    const faults = await server.faults();
    for (const bot of [...bots]) await leave(bot);
    await run((s) => Object.values(s.serv.entities).map((entity) => entity.destroy()));
    expect([...faults, ...(await server.faults()), ...botErrors.splice(0)]).toEqual([]);
  });
  afterAll(() => server?.stop());

  return {
    run,
    join,
    leave,
    place,
    ready,
    fill,
    respawn,
    faults: () => server.faults(),
    op: (bot) => run((s, name) => Object.assign(s.player(name), { op: true }).op, bot.username),
    health: (bot) => run((s, name) => s.entity(name).health, bot.username),
    setBlock: (x, y, z, name) =>
      run(
        async ({ serv, Vec3 }, x, y, z, name) => {
          const { id, defaultState = id << 4 } = serv.registry.blocksByName[name];
          await serv.setBlock(serv.overworld, new Vec3(x, y, z), defaultState);
        },
        x,
        y,
        z,
        name,
      ),
  };
}

export const strike = (attacker, target) => attacker.attack(attacker.entities[target.entity.id]);
export const sent = (bot, name) => bot.packets.filter((packet) => packet.name === name);
export const carried = (bot) =>
  bot.inventory.slots.flatMap((item) => (item ? `${item.count} ${item.name}` : [])).sort();
export const dropsSeenBy = (bot) => Object.values(bot.entities).filter(({ name }) => /^item$/i.test(name));
