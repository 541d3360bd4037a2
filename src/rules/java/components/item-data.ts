import type { CombatActionDef, Entity, HitResult, Item } from '../../../engine/index.ts';

/** Damage types by id, and whole tags of them by `#tag`. */
export type DamageSet = readonly string[];

export interface Dose {
  readonly effect: string;
  readonly level: number;
  /** Null lasts until it is removed. */
  readonly seconds: number | null;
}

/** One thing that eating an item, or being saved by it, does. */
export interface UseEffect {
  readonly add?: readonly Dose[];
  /** Of adding them. Defaults to 1. */
  readonly chance?: number;
  readonly remove?: readonly string[] | 'all';
}

/** A share of a hit: `base + factor × damage`. */
export interface Share {
  readonly base: number;
  readonly factor: number;
}

export interface Blocking {
  readonly delaySeconds: number;
  /** Times the seconds for which a weapon disables it. */
  readonly disableScale: number;
  /** Each stops its share of a hit from within `angle` degrees of straight ahead. */
  readonly stops: readonly (Share & { readonly angle: number; readonly types?: DamageSet })[];
  /** Of what it stopped, from `threshold` up. */
  readonly wear: Share & { readonly threshold: number };
  readonly bypassedBy: DamageSet;
}

/** What the steps read on an item that components have changed. Left out, the item's tags decide. */
export interface ItemData {
  /** The game's item that it is made of. */
  readonly base?: string;
  /** Durability that an attack costs. */
  readonly wear?: number;
  /** Seconds for which its hit disables a shield. */
  readonly disablesShield?: number;
  readonly wearsOnHurt?: boolean;
  /** For an item tagged `shield`. */
  readonly blocks?: Blocking;
  /** For an item tagged `totem`. */
  readonly onRescue?: readonly UseEffect[];
  readonly meal?: { readonly food: number; readonly saturation: number; readonly effects: readonly UseEffect[] };
}

export const dataOf = ({ type }: { readonly type: Item }): ItemData => type.data;

export function isAmong(hit: HitResult, types: DamageSet): boolean {
  return types.some((type) => (type.startsWith('#') ? hit.has(type.slice(1)) : hit.cause === type));
}

function actionsOf({ add = [], chance = 1, remove = [] }: UseEffect): CombatActionDef[] {
  const removals =
    remove === 'all' ? [{ clearEffects: true as const }] : remove.map((removeEffect) => ({ removeEffect }));
  const doses = add.map(({ effect, level, seconds }) => ({ effect, level, seconds: seconds ?? Infinity }));
  if (chance >= 1) return [...removals, ...doses];
  return [
    ...removals,
    { let: { rolled: 'roll(0, 1)' } },
    ...doses.map((dose) => ({ ...dose, if: `rolled < ${chance}` })),
  ];
}

const lists = new WeakMap<readonly UseEffect[], readonly CombatActionDef[]>();

export function applyUseEffects(entity: Entity, effects: readonly UseEffect[]): void {
  if (!lists.has(effects)) lists.set(effects, Object.freeze(effects.flatMap(actionsOf)));
  entity.world.perform(entity, lists.get(effects) as readonly CombatActionDef[]);
}
