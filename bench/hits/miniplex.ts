import { World } from 'miniplex';
import { handWritten, type PeerStep } from './hand-written.ts';
import { ARMORS, type Armor, type Contender, checksumOf, FIGHTERS, HEALTH } from './workload.ts';

interface Fighter {
  index: number;
  health?: { value: number };
  armor?: Armor;
  invulnerable?: true;
  blocking?: true;
  lastAttacker?: Fighter;
}

export function contender(): Contender {
  const world = new World<Fighter>();
  const entities = FIGHTERS.map((fighter, index) => {
    const entity = world.add<Fighter>({ index, health: { value: HEALTH }, armor: ARMORS[fighter.armor] });
    if (fighter.invulnerable) world.addComponent(entity, 'invulnerable', true);
    if (fighter.blocking) world.addComponent(entity, 'blocking', true);
    return entity;
  });
  const steps: PeerStep<Fighter>[] = [
    (event) => {
      if (event.target.invulnerable) event.cancelled = true;
    },
    (event) => {
      const { armor } = event.target;
      if (armor)
        event.amount = Math.max(0, event.amount - armor.flat[event.cause]!) * (1 - armor.fraction[event.cause]!);
    },
    (event) => {
      if (event.target.blocking) event.amount /= 2;
    },
  ];
  const { play, heard } = handWritten(entities, steps, ({ target, attacker, amount }) => {
    if (!world.has(target) || !target.health) return;
    target.health.value = Math.max(0, target.health.value - amount);
    if (target.lastAttacker) target.lastAttacker = attacker;
    else world.addComponent(target, 'lastAttacker', attacker);
  });
  const stateOf = (index: number) =>
    [entities[index]!.health!.value, entities[index]!.lastAttacker?.index ?? -1] as const;
  return { play, checksum: () => checksumOf(heard(), stateOf) };
}
