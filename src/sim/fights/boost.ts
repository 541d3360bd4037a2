import { type Actor, areAllies, type Entity, type HitResult } from '../../engine/index.ts';

/** More of one stat, or more levels of a trait. */
export interface Boost {
  readonly stat: string;
  readonly step: number;
  readonly isTrait: boolean;
}

/** Each fight is played again with each boost on this fighter. */
export interface Weighing {
  readonly fighter: string;
  readonly boosts: readonly Boost[];
}

/** Raises the maximum as gear would, and the value with it. What was full stays full, as health does with more stamina. */
export function applyBoost(entity: Entity, { stat, step, isTrait }: Boost): void {
  const { world } = entity;
  const full = [...world.rules.stats.keys()].filter((id) => entity.value(id) === entity.max(id));
  if (isTrait) world.setTrait(entity, stat, (entity.traits[stat] ?? 0) + step);
  else {
    const before = entity.value(stat);
    world.putModifier(entity, stat, 'scathe-weights', { add: step });
    if (!full.includes(stat)) world.setStat(entity, stat, before + step);
    const { total, value } = world.explainBound(entity, stat);
    if (total !== value) world.warn(`${stat} is held at ${value}, so part of its step is wasted.`);
  }
  for (const id of full) if (entity.value(id) < entity.max(id)) world.setStat(entity, id, entity.max(id));
}

/** By the fighter or one of its pets, on a foe. */
export function isDealtBy(fighter: string, { attacker, target }: HitResult): boolean {
  const serves = (actor: Actor | null): boolean => actor !== null && (actor.id === fighter || serves(actor.owner));
  return attacker !== null && serves(attacker) && !areAllies(attacker, target);
}
