import { type Entity, openWorld, type Rules, type SpawnOptions } from '../../../src/engine/index.ts';
import { ownPriority } from '../../../src/scenario/play/usual-attacks.ts';
import { addedTo, displayName, toldApart } from '../../../src/sim/compare/catalog.ts';
import { swingOf } from '../../../src/sim/compare/swings.ts';
import type { Setting } from './prepare.ts';
import type { Choice, SpeciesChoice } from './types.ts';

/** Undefined if the rules refuse it. Playing the scenario says what is wrong, and where. */
export function sampleOf(rules: Rules, options: SpawnOptions): Entity | undefined {
  try {
    return openWorld({ rules }).spawn(options);
  } catch {
    return undefined;
  }
}

/** None, then those that the packs, the module or the scenario added, and then the rule set's. */
export function speciesChoices({ rules, builtIn, locale }: Setting): SpeciesChoice[] {
  const own = new Set(addedTo(builtIn.species, rules.species.values()).map(({ id }) => id));
  const named = toldApart(
    Array.from(rules.species.values(), (each) => [each.id, { id: each.id, name: displayName(rules, each, locale) }]),
  ).sort((one, other) => Number(own.has(other.id)) - Number(own.has(one.id)) || one.name.localeCompare(other.name));
  return [{ id: '', name: 'None' }, ...named].map(({ id, name }) => {
    const sample = sampleOf(rules, { species: id || undefined });
    const moves = sample?.world.moves(sample) ?? {};
    const isUnknown =
      Object.values(moves).length > 0 && Object.values(moves).every(({ unknown }) => unknown !== undefined);
    return {
      value: id,
      label: sample && !isUnknown ? name : `${name} (${sample ? 'damage' : 'health'} unknown)`,
      disabled: sample === undefined,
      isOwn: own.has(id),
      abilities: [...(sample?.abilities ?? [])],
      moves: Object.keys(moves),
      hasOwnPace: sample !== undefined && ownPriority(sample).length > 0,
      every: sample && swingOf(sample)?.seconds,
    };
  });
}

export function abilityChoices({ rules }: Setting): Choice[] {
  return toldApart(Array.from(rules.abilities.values(), ({ id, def }) => [id, { id, name: def.name ?? id }]))
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((one, other) => one.label.localeCompare(other.label));
}
