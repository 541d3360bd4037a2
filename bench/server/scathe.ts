import { basic, createWorld, type EntityRef } from 'scathe';
import {
  CREDIT_SECONDS,
  FIGHTERS,
  HEALTH,
  HEX,
  type Outside,
  type Server,
  STRIKE,
  TICKS_A_SECOND,
  WARD,
} from './game.ts';

const rules = basic().extend({
  settings: { creditSeconds: CREDIT_SECONDS, tickRate: TICKS_A_SECOND },
  stats: { health: { max: HEALTH } },
  effects: {
    hexed: { seconds: HEX.seconds, resistances: { physical: { fraction: -HEX.extra } } },
    warded: { seconds: WARD.seconds, absorb: WARD.absorb },
  },
  abilities: {
    strike: { cooldown: STRIKE.cooldown, do: [{ damage: { physical: STRIKE.damage } }] },
    hex: { cooldown: HEX.cooldown, do: [{ damage: { physical: HEX.damage } }, { effect: 'hexed' }] },
    ward: { cooldown: WARD.cooldown, target: 'self', do: [{ effect: 'warded' }] },
  },
});

export function start(outside: Outside): Server {
  const world = createWorld({ rules, seed: 0 });
  const fighters = Array.from({ length: FIGHTERS }, (_, data) =>
    world.spawn({ data, abilities: ['strike', 'hex', 'ward'] }),
  );
  const dead: EntityRef[] = [];
  world.on('death', ({ target, killer, assists }) => {
    outside.death(killer!.data, assists.length);
    dead.push(target);
  });
  return {
    press(caster, key, target) {
      world.cast(fighters[caster]!, key, { target: fighters[target]! });
    },
    tick() {
      world.advance(1 / TICKS_A_SECOND);
      for (const fighter of dead.splice(0)) world.respawn(fighter);
      for (const { entity } of world.drainChanges().changed) outside.send(entity.data, entity.health);
    },
  };
}
