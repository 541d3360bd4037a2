// One process of the fault test: the guide's set-up, with a game of coins. It tells the test all that it holds.
import { matchMaker, Room } from '@colyseus/core';
import { attachCombat } from 'scathe-colyseus';
import { connectRedis } from 'scathe-colyseus/redis';
import * as v from 'valibot';
import { serve } from '../fixtures/serve.js';
import { rules } from './rules.js';

// Without a URL it has the default store.
const [port, coinsEach, url] = process.argv.slice(2);
const { store, ...shared } = url ? connectRedis(url) : {};
/** One clock for every process of the machine, in milliseconds. */
const now = () => Number(process.hrtime.bigint()) / 1e6;
const serials = (stacks) => stacks.map(({ name }) => name);

class Zone extends Room {
  autoDispose = false;
  ground = [];
  combat = attachCombat(this, {
    rules,
    store,
    predict: true,
    // Every coin has a name of its own. A player who is wrongly made anew mints the same ones again.
    spawn: (_, { name }) => ({
      data: { notes: 0 },
      abilities: ['zap'],
      inventory: Array.from({ length: Number(coinsEach) }, (_, index) => ({ item: 'coin', name: `${name}:${index}` })),
    }),
    attack: { every: 0 },
    checkpointSeconds: 0.5,
    leaseSeconds: 2.5,
    storeSeconds: 1,
    joinSeconds: 6,
    reconnectSeconds: 0.5,
    lingerSeconds: 0.5,
    maxLingerSeconds: 1,
    onError: (error) => process.send({ error: error.message }),
  });

  onCreate({ seat = 0 }) {
    this.seat = seat;
    const { combat, ground, roomId } = this;
    const { world } = combat;
    /** What is refused for an outage or an empty purse is part of the game. */
    const intent = (name, input, run) =>
      combat.intent(name, {
        input,
        run: (...args) =>
          run(...args).then(
            () => process.send({ done: name }),
            () => {},
          ),
      });

    combat.onDrops(({ drops, killer }) => {
      const taker = world.get(killer?.id ?? '');
      if (taker !== undefined && world.random() < 0.3) for (const coin of drops) world.give(taker, coin);
      else ground.push(...drops.map(({ item, name }) => ({ item, name })));
      process.send({ done: 'drop' });
    });
    world.on('death', ({ target }) => {
      process.send({ done: 'death' });
      if (world.random() < 0.2) world.despawn(target);
    });
    combat.intent('grab', { run: (player) => ground.splice(0).map((coin) => world.give(player, coin)) });
    intent('trade', v.string(), (from, to) => combat.trade({ from, to, item: 'coin' }));
    intent('move', v.string(), (player, roomId) => combat.move(player, { roomId }));
    intent('note', undefined, async (player) => {
      const notes = player.data.notes + 1;
      world.update(player, { data: { notes } });
      await combat.checkpoint(player);
      process.send({ acknowledged: { id: player.id, notes, at: now() } });
    });
    world.on('spawn', ({ target: { id, data } }) => process.send({ arrived: { id, notes: data.notes, at: now() } }));

    // The time is read first, so whoever is counted was here at that time, however long the tick then takes.
    const tick = this.clock.tick.bind(this.clock);
    this.clock.tick = () => {
      const at = now();
      tick();
      const bodies = Array.from(world.entities(), ({ id, inventory }) => [id, serials(inventory)]);
      // A room that is cut off has nobody left to pick up what has gone back to its droppers.
      process.send({ census: { at, seat, roomId, bodies, ground: bodies.length > 0 ? serials(ground) : [] } });
    };
  }

  /** A room whose drops have gone back closes. */
  onDispose() {
    if (matchMaker.state === matchMaker.MatchMakerState.READY) matchMaker.createRoom('zone', { seat: this.seat });
  }
}

await serve(port, shared, { zone: Zone });
if (!url) await matchMaker.createRoom('zone', { seat: 1 });
console.log('ready');
