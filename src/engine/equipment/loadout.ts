import type { ActiveEffect } from '../effects/effect.ts';
import type { Body } from '../entities/body.ts';
import type { Rules } from '../rulebook/rules.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';
import { type ItemStack, SLOTS, type Slot } from './item.ts';

export type WornItem<V extends Vocabulary = Vocabulary> = Pick<
  ItemStack<V>,
  'item' | 'type' | 'enchantments' | 'broken'
>;

/** What an entity wears and which effects it is under, without what is particular to it, such as wear and time left. */
export interface Loadout<V extends Vocabulary = Vocabulary> {
  readonly rules: Rules<V>;
  readonly equipment: Readonly<Record<Slot, WornItem<V> | null>>;
  readonly effects: readonly Pick<ActiveEffect<V>, 'id' | 'type' | 'level'>[];
  effectLevel(effect: V['effect']): number;
}

export type LoadoutWork<Result> = (loadout: Loadout<Loose>) => Result;

const MOST_LOADOUTS = 4096;
/** In case a caller passes a new function each time. */
const MOST_RESULTS = 32;

export function levelAmong(effects: Loadout['effects'], id: string): number {
  let level = 0;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index]!;
    if (effect.id === id && effect.level > level) level = effect.level;
  }
  return level;
}

/** Shared by entities that are dressed alike, so that what is worked out from it stays in the processor's cache. */
export class SharedLoadout implements Loadout {
  readonly rules: Rules;
  readonly equipment: Loadout['equipment'];
  readonly effects: Loadout['effects'];
  readonly invulnerable: boolean;
  /** Function and result, in pairs. */
  readonly #results: unknown[] = [];

  constructor({ world, equipment, effects }: Body) {
    const worn = (stack: WornItem | null): WornItem | null =>
      stack && { item: stack.item, type: stack.type, enchantments: stack.enchantments, broken: stack.broken };
    this.rules = world.rules;
    this.equipment = Object.fromEntries(SLOTS.map((slot) => [slot, worn(equipment[slot])])) as Loadout['equipment'];
    this.effects = effects.map(({ id, type, level }) => ({ id, type, level }));
    this.invulnerable = effects.some((effect) => effect.type.invulnerable);
  }

  effectLevel(id: string): number {
    return levelAmong(this.effects, id);
  }

  resultOf<Result>(work: LoadoutWork<Result>): Result {
    const results = this.#results;
    for (let index = 0; index < results.length; index += 2)
      if (results[index] === work) return results[index + 1] as Result;
    const result = work(this);
    if (results.length >= MOST_RESULTS * 2) results.length = 0;
    results.push(work, result);
    return result;
  }
}

export function findLoadout(body: Body): SharedLoadout {
  const { loadouts } = body.core.book;
  let key = '';
  for (const slot of SLOTS) {
    const stack = body.equipment[slot];
    key += stack === null ? ',' : `${JSON.stringify([stack.item, stack.broken, stack.enchantments])},`;
  }
  for (const effect of body.effects) key += `${effect.level}${JSON.stringify(effect.id)}`;
  let loadout = loadouts.get(key);
  if (loadout === undefined) {
    if (loadouts.size >= MOST_LOADOUTS) loadouts.clear();
    loadout = new SharedLoadout(body);
    loadouts.set(key, loadout);
  }
  return loadout;
}
