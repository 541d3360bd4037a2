import { addComponent, addEntity, createWorld, hasComponent } from 'bitecs';
import { handWritten, type PeerStep } from './hand-written.ts';
import {
  ARMORS,
  CAUSES,
  type Contender,
  checksumOf,
  ENTITIES,
  EXTRA_STEPS,
  FIGHTERS,
  HEALTH,
  TRAITS,
} from './workload.ts';

export function contender(long: boolean): Contender {
  const size = ENTITIES + 1;
  const world = createWorld();
  const Health = { value: new Float64Array(size) };
  const LastAttacker = { entity: new Int32Array(size) };
  const Armor = { flat: CAUSES.map(() => new Float32Array(size)), fraction: CAUSES.map(() => new Float32Array(size)) };
  const [Invulnerable, Blocking] = [{}, {}];
  const traits = new Map(TRAITS.map((trait) => [trait, {}]));

  const entities = FIGHTERS.map((fighter) => {
    const entity = addEntity(world);
    for (const component of [Health, LastAttacker, Armor]) addComponent(world, entity, component);
    if (fighter.invulnerable) addComponent(world, entity, Invulnerable);
    if (fighter.blocking) addComponent(world, entity, Blocking);
    for (const trait of fighter.traits) addComponent(world, entity, traits.get(trait));
    Health.value[entity] = HEALTH;
    for (const cause of CAUSES.keys()) {
      Armor.flat[cause]![entity] = ARMORS[fighter.armor]!.flat[cause]!;
      Armor.fraction[cause]![entity] = ARMORS[fighter.armor]!.fraction[cause]!;
    }
    return entity;
  });

  const extra = EXTRA_STEPS.map(({ cause, trait, factor }): PeerStep<number> => {
    const Trait = trait && traits.get(trait);
    return (event) => {
      if (Trait ? hasComponent(world, event.target, Trait) : event.cause === cause) event.amount *= factor;
    };
  });
  const steps: PeerStep<number>[] = [
    (event) => {
      if (hasComponent(world, event.target, Invulnerable)) event.cancelled = true;
    },
    (event) => {
      const { target, cause } = event;
      if (!hasComponent(world, target, Armor)) return;
      event.amount = Math.max(0, event.amount - Armor.flat[cause]![target]!) * (1 - Armor.fraction[cause]![target]!);
    },
    (event) => {
      if (hasComponent(world, event.target, Blocking)) event.amount /= 2;
    },
    ...(long ? extra : []),
  ];
  const { play, heard } = handWritten(entities, steps, ({ target, attacker, amount }) => {
    if (!hasComponent(world, target, Health)) return;
    Health.value[target] = Math.max(0, Health.value[target]! - amount);
    LastAttacker.entity[target] = attacker;
  });
  const stateOf = (index: number) =>
    [Health.value[entities[index]!]!, entities.indexOf(LastAttacker.entity[entities[index]!]!)] as const;
  return { play, checksum: () => checksumOf(heard(), stateOf) };
}
