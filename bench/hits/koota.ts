import { createWorld, type Entity, trait } from 'koota';
import { handWritten, type PeerStep } from './hand-written.ts';
import { ARMORS, type Contender, checksumOf, FIGHTERS, HEALTH } from './workload.ts';

export function contender(): Contender {
  const world = createWorld();
  const Health = trait({ value: HEALTH });
  const LastAttacker = trait({ entity: -1 });
  const Armor = trait(() => ARMORS[0]!);
  const [Invulnerable, Blocking] = [trait(), trait()];
  const entities = FIGHTERS.map((fighter) => {
    const entity = world.spawn(Health, LastAttacker, Armor(ARMORS[fighter.armor]));
    if (fighter.invulnerable) entity.add(Invulnerable);
    if (fighter.blocking) entity.add(Blocking);
    return entity;
  });
  const steps: PeerStep<Entity>[] = [
    (event) => {
      if (event.target.has(Invulnerable)) event.cancelled = true;
    },
    (event) => {
      const armor = event.target.get(Armor);
      if (armor)
        event.amount = Math.max(0, event.amount - armor.flat[event.cause]!) * (1 - armor.fraction[event.cause]!);
    },
    (event) => {
      if (event.target.has(Blocking)) event.amount /= 2;
    },
  ];
  const { play, heard } = handWritten(entities, steps, ({ target, attacker, amount }) => {
    const health = target.get(Health);
    if (!health) return;
    target.set(Health, { value: Math.max(0, health.value - amount) });
    target.set(LastAttacker, { entity: attacker });
  });
  const stateOf = (index: number) =>
    [
      entities[index]!.get(Health)!.value,
      entities.indexOf(entities[index]!.get(LastAttacker)!.entity as Entity),
    ] as const;
  return { play, checksum: () => checksumOf(heard(), stateOf) };
}
