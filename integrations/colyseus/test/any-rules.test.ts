import { Room } from '@colyseus/core';
import { createWorld } from 'scathe';
import { predictCombat } from 'scathe-colyseus/client';
import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '../../../test/guarantees/rule-sets.ts';
import { withSpells } from '../../../test/guarantees/spellbook.ts';
import { useServer } from './local-server.ts';

const open = useServer();
const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, seed) => seed);
const BURSTS = 40;
const NEVER = 2 ** 30;

/** The test is its clock. */
class Stepped extends Room {
  maxMessagesPerSecond = NEVER;
  onCreate() {
    this.setTimestep(() => {}, NEVER);
    this.patchRate = null;
  }
}

const near = (number) => Number(number.toPrecision(12));
const read = (entity) => ({
  tick: entity.world.tick,
  alive: entity.alive,
  traits: entity.traits,
  inTurn: entity.inTurn,
  stats: Object.fromEntries(
    Array.from(entity.world.rules.stats.keys(), (id) => [
      id,
      [entity.min(id), entity.value(id), entity.max(id)].map(near),
    ]),
  ),
  effects: entity.effects
    .map(({ id, level, stacks, secondsLeft, turnsLeft, absorbLeft }) => [
      id,
      level,
      stacks,
      secondsLeft,
      turnsLeft,
      absorbLeft,
    ])
    .sort(),
  casting: entity.casting && [entity.casting.ability, entity.casting.secondsLeft],
  abilities: Object.fromEntries(entity.abilities.map((id) => [id, entity.world.ability(entity, id)])),
});

/** What a game might do to its entities, with whatever content the rules have. */
function hostOf(world, pick, everyone) {
  const ids = (kind) => [...world.rules[kind].keys()];
  const wearable = ids('items').filter((id) => world.rules.items.get(id).slots.length > 0);
  const deeds = [
    (target, source) => world.attack(source, target),
    (target, attacker) =>
      world.damage(target, {
        amount: target.max(world.rules.settings.health) / 5,
        cause: pick(ids('causes')),
        attacker,
      }),
    (target, source) => world.addEffect(target, pick(ids('effects')), { source, seconds: pick([1, 4]) }),
    (target, source) => world.setAura(source, pick(ids('effects')), pick([[], [target], everyone])),
    (target) => world.clearEffects(target),
    (target) => world.setTrait(target, pick(ids('traits')), pick([0, 1, 1])),
    (target) => (target.inTurn ? world.endTurn(target) : world.startTurn(target)),
    (target) => world.heal(target, { amount: 5 }),
    (target, _, item = pick(wearable)) => world.equip(target, world.rules.items.get(item).slot, item),
    (target, caster) => caster.abilities.length > 0 && world.cast(caster, pick(caster.abilities), { target }),
    () => everyone.map((entity) => world.respawn(entity)),
  ];
  return () => pick(deeds)(pick(everyone), pick(everyone));
}

describe.each(Object.entries(RULE_SETS))('under %s', (_, plain) => {
  const rules = withSpells(plain);

  test.each(SEEDS)('a client never throws, and equals the server once inputs stop (seed %i)', async (seed) => {
    const dice = createWorld({ seed });
    const pick = (list) => list[Math.floor(dice.random() * list.length)];
    const abilities = [...rules.abilities.keys()];
    const spawn = () => ({ abilities, species: pick([null, ...rules.species.keys()]), team: pick(['red', null]) });
    const { room, world, join, errors } = await open({ rules, seed, spawn, predict: true, staleSeconds: 600 }, Stepped);
    const seats = [await join(), await join()];
    const everyone = [...seats.map(({ id }) => world.get(id)), world.spawn(spawn()), world.spawn(spawn())];
    const meddle = hostOf(world, pick, everyone);
    const onError = (error) => errors.push(error);
    const clients = seats.map((seat) => ({ ...seat, prediction: predictCombat(seat.room, { rules, onError }) }));

    const tickMs = 1000 / rules.settings.tickRate;
    let now = performance.now();
    /** An answer means that all that was sent before it has arrived. */
    const deliver = () => Promise.all(seats.map((seat) => new Promise((resolve) => seat.room.ping(resolve))));
    async function serverTick() {
      await deliver();
      room.clock.now = () => room.clock.currentTime + tickMs;
      room.clock.tick();
      room.broadcastPatch();
      await deliver();
    }
    function frame({ prediction }) {
      prediction.update(now);
      if (prediction.me === undefined || dice.random() > 0.4) return;
      const [ability, target] = [pick(prediction.me.abilities), pick([null, ...everyone])?.id];
      prediction.checkCast(ability, target);
      if (dice.random() < 0.05) prediction.stopCast();
      else prediction.cast(ability, target);
    }

    let compared = 0;
    for (let burst = 0; burst < BURSTS; burst++) {
      // The clients run up to three ticks ahead, as across a network.
      const lead = pick([0, 1, 3]);
      for (let step = 0; step < 10; step++) {
        now += tickMs;
        clients.forEach(frame);
        // Some rules take a mob's corpse away.
        for (const at of [2, 3]) if (!everyone[at].present) everyone[at] = world.spawn(spawn());
        if (dice.random() < 0.4) meddle();
        if (step >= lead) await serverTick();
      }
      // Enough for those ticks, and for the three that casts may borrow.
      for (let step = 0; step < 8; step++) await serverTick();
      for (const { id, prediction } of clients) {
        prediction.update(now);
        expect(errors).toEqual([]);
        if (prediction.me === undefined) continue;
        expect(read(prediction.me), `burst ${burst}`).toEqual(read(world.get(id)));
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(BURSTS);
  });
});
