import type { SavedRemains } from '../../contract/saves.ts';
import { ActorRecord } from '../../state/actor-record.ts';
import { EntityState } from '../../state/entity-state.ts';
import { HeldEffect } from '../../state/held-effect.ts';
import { ENDED, FrozenStats, Remains } from '../../state/remains.ts';
import type { WorldState } from '../../state/world-state.ts';
import { readJson } from './parse.ts';
import { readCarried } from './read-items.ts';

/** Nobody owns what the dead and the departed once had, so what the rules have lost is dropped without a report. */
export function readRemains(holder: EntityState, saved: SavedRemains): Remains {
  const world = holder.home;
  const { rules } = world;
  const readings = new Map(saved.stats);
  const cells = rules.statList.flatMap(({ id }) => readings.get(id) ?? [0, 0, 0]);
  const { equipment } = readCarried(world, { equipment: saved.equipment, inventory: [] }, () => {}, undefined);
  const effects = saved.effects.flatMap(({ id, source, data, stacks = 1, ...dose }) => {
    const type = rules.effects.byId.get(id);
    const from = source === null ? null : new ActorRecord({ id: source }, 'mob');
    return type === undefined
      ? []
      : new HeldEffect(type, holder, 0, { ...dose, data: readJson(data), source: from, stacks, ...ENDED });
  });
  return new Remains(holder, {
    stats: new FrozenStats(rules, cells),
    equipment,
    effects,
    traitLevels: new Map(saved.traits),
    known: new Map(saved.known),
  });
}

/** The source of an effect or a shot, as the handle of one who has left. */
export function readDeparted(world: WorldState, record: ActorRecord, saved: SavedRemains): EntityState {
  const { id, kind, name, species, team, tags, owner, died, data } = record;
  const entity = new EntityState(world, id, kind);
  const remains = readRemains(entity, saved);
  const speciesType = species === null ? null : (world.rules.species.find(species) ?? null);
  const { equipment, traitLevels, stats: lastStats } = remains;
  const state = (saved.state ?? []).flatMap(([field, value]) =>
    Object.hasOwn(world.rules.state, field) ? [[field, readJson(value)]] : [],
  );
  entity.become({
    name,
    species,
    speciesType,
    team,
    tags,
    owner,
    died,
    data,
    alive: false,
    state: { ...world.rules.initialState, ...Object.fromEntries(state) },
    equipment,
    traitLevels,
    lastStats,
    remains,
  });
  return entity;
}
