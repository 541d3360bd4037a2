import { MIN } from '../../base/cells.ts';
import { ScatheError, show, slipFor } from '../../base/errors.ts';
import { NONE } from '../../base/values.ts';
import type { SpawnOptions } from '../../contract/entities.ts';
import { checkRank } from '../../rulebook/abilities.ts';
import { ranksOf } from '../../rulebook/grants.ts';
import { startingStatsOf } from '../../rulebook/species.ts';
import type { CompiledStat } from '../../rulebook/stats.ts';
import { checkTraitLevel } from '../../rulebook/traits.ts';
import { sharedRanks } from '../../state/ability-state.ts';
import type { Checked } from '../../state/checked.ts';
import { EntityState } from '../../state/entity-state.ts';
import type { WorldState } from '../../state/world-state.ts';
import { breakOff } from '../abilities/interrupt.ts';
import { forget } from '../death/credit.ts';
import { endAuras, stopEffect } from '../effects/remove.ts';
import { createGear, createStack } from '../gear/stacks.ts';
import { warnAboutGear } from '../gear/worn.ts';
import { fillStats } from '../stats/values.ts';
import { checkOwner, leaveOwner, setOwner } from './owners.ts';
import { assignState } from './state.ts';

const KINDS = ['player', 'mob'];

/** The number of the next default id. It is only used up once `unnamedSpawns` is set to it. */
export function nextUnnamed(world: WorldState, after: number = world.unnamedSpawns): number {
  let number = after + 1;
  while (world.entities.get(`#${number}`) !== undefined) number++;
  return number;
}

export function spawn(world: WorldState, options: Checked<SpawnOptions>): EntityState {
  const { rules } = world;
  const unnamed = options.id === undefined ? nextUnnamed(world) : world.unnamedSpawns;
  const id = options.id ?? `#${unnamed}`;
  world.entities.requireFreeId(id);
  const { owner = null, species = null } = options;

  const entity = new EntityState(world, id, options.kind ?? 'mob');
  const fresh = entity.edit();
  fresh.speciesType = species === null ? null : (rules.species.find(species) ?? null);
  fresh.species = entity.speciesType?.id ?? species;
  fresh.name = options.name ?? null;
  fresh.ownTeam = options.team ?? null;
  fresh.team = owner === null ? entity.ownTeam : owner.team;
  fresh.data = options.data ?? null;
  if (owner !== null) checkOwner(entity, owner, options.team ?? undefined);
  if (options.tags || entity.speciesType) entity.setTags(options.tags ?? NONE, NONE);
  if (options.state) assignState(entity, options.state);
  if (options.equipment) entity.setGear(createGear(world, options.equipment, ['equipment']));
  for (const [index, spec] of (options.inventory ?? NONE).entries()) {
    entity.ownInventory().add(createStack(world, spec, ['inventory', index]));
  }
  const given = options.stats && startingStatsOf(options.stats, rules.stats);
  if (given?.bases.size) fresh.bases = given.bases;
  if (options.abilities) entity.ownAbilities().known = sharedRanks(ranksOf(options.abilities));
  for (const [ability, rank] of entity.abilityState.known)
    checkRank(rules.abilities.get(ability), rank, ['abilities', ability]);
  if (options.traits) entity.setTraits(new Map([...ranksOf(options.traits)].filter(([, level]) => level > 0)));
  for (const [trait, level] of entity.traitLevels) checkTraitLevel(rules.traits.get(trait), level, ['traits', trait]);
  if (options.protected) fresh.protectedUntil = world.tick + rules.protectionTicks;

  seat(entity, world.entities.nextRow, (stat) => given?.values.get(stat));
  if (entity.health <= entity.cell(rules.health, MIN)) {
    const { id: health } = rules.health;
    throw new ScatheError(`${show(id)} would spawn dead: its ${health} is at the minimum`, ['stats', health]);
  }
  world.unnamedSpawns = unnamed;
  world.entities.add(entity);
  if (owner !== null) setOwner(entity, owner);
  world.events.post('spawn', { target: entity, imported: false });
  warnAboutSpawn(world, entity);
  return entity;
}

function warnAboutSpawn(world: WorldState, { kind, species, speciesType, equipment, traitLevels }: EntityState): void {
  const { rules } = world;
  for (const caveat of rules.statCaveats) world.warn(caveat);
  world.warn(speciesType?.def.caveat);
  for (const id of traitLevels.keys()) world.warn(rules.traits.get(id).def.caveat);
  if (equipment !== rules.bare) for (const stack of Object.values(equipment)) warnAboutGear(world, stack);
  if (!KINDS.includes(kind)) warnOfSlip(world, 'kind', kind, KINDS);
  if (species !== null && speciesType === null) warnOfSlip(world, 'species', species, rules.species.byId.keys());
}

/** Any word is allowed here, so one that is almost a known one would otherwise pass in silence. */
function warnOfSlip(world: WorldState, noun: string, word: string, known: Iterable<string>): void {
  const meant = slipFor(word, known);
  if (meant !== undefined)
    world.warn(`the ${noun} ${show(word)} is only a name to these rules. Did you mean ${show(meant)}?`);
}

/** Works out the entity's stats in a row. For a new one nothing else knows of it yet, so it may still be refused. */
export function seat(
  entity: EntityState,
  row: number,
  givenValue: (stat: CompiledStat, min: number, max: number) => number | undefined,
): void {
  entity.edit().row = row;
  entity.home.stats.reserve(row);
  const inherited = entity.speciesType?.values;
  fillStats(
    entity,
    (stat, max, min) => givenValue(stat, min, max) ?? inherited?.get(stat) ?? (stat.startsFull ? max : stat.initial),
  );
}

/** The handle keeps its name and last stats. It lets go of attackers and effects, so that it keeps nobody in memory. */
export function despawn(world: WorldState, entity: EntityState): boolean {
  world.calls.requireNotApplying('despawn');
  if (!entity.present) return false;
  const auras = entity.auras.list;
  breakOff(world, entity, 'dead');
  for (const effect of entity.effectList.all) stopEffect(effect);
  forget(entity);
  leaveOwner(entity);
  world.entities.remove(entity);
  world.events.post('despawn', { target: entity });
  endAuras(world, entity, auras);
  return true;
}
