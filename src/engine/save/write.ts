import { copyJson, entriesOf } from '../checks.ts';
import type { Core } from '../core.ts';
import { compactMemories, detailsOf, type PastHit } from '../damage/history.ts';
import type { Death } from '../death/death.ts';
import { type Actor, actorJson } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { presentEntity } from '../entities/look-up.ts';
import { type ItemStack, SLOTS } from '../equipment/item.ts';
import { ScatheError } from '../errors.ts';
import { VALUE } from '../stats/store.ts';
import { NEVER } from '../time/ticks.ts';
import {
  type EntitySave,
  FORMAT,
  type SavedActor,
  type SavedDeath,
  type SavedEntity,
  type SavedStack,
  type WorldSave,
} from './format.ts';

type SaveActor = (actor: Actor) => SavedActor;

export function saveWorld(core: Core): WorldSave {
  core.calls.requireIdle('save');
  const saveActor: SaveActor = (actor) => presentEntity(actor)?.id ?? recordOf(actor);
  return {
    scathe: 'world',
    format: FORMAT,
    tickRate: core.book.tickRate,
    tick: core.tick,
    remainder: core.remainder,
    random: core.random.getState() as WorldSave['random'],
    unnamedSpawns: core.unnamedSpawns,
    effectSerial: core.effectSerial,
    freeSlots: [...core.freeSlots],
    warned: [...(core.warned ?? [])],
    entities: Array.from(core.byId.values(), (body) => saveEntity(core, body, saveActor)),
  };
}

/** Everyone else becomes a record, which still earns credit in the other world. */
export function exportEntity(core: Core, body: Body): EntitySave {
  if (core.calls.open > 0 || core.calls.reading > 0)
    throw new ScatheError('exportEntity cannot be called in the middle of a hit');
  const entity = saveEntity(core, body, (actor) => (actor === body ? actor.id : recordOf(actor)));
  return { scathe: 'entity', format: FORMAT, tickRate: core.book.tickRate, tick: core.tick, entity };
}

function recordOf(actor: Actor): SavedActor {
  return { ...identityOf(actor), died: actor.died };
}

function identityOf(actor: Actor): Omit<Exclude<SavedActor, string>, 'died'> {
  return { ...actorJson(actor), tags: [...actor.tags], data: copyJson(actor.data, ['data']) };
}

const finite = (tick: number): number | null => (tick === Infinity || tick === NEVER ? null : tick);

function saveEntity(core: Core, body: Body, saveActor: SaveActor): SavedEntity {
  const { statList, initialState } = core.book;
  return {
    ...identityOf(body),
    slot: body.slot,
    stats: statList.map((stat) => [stat.id, body.cell(stat, VALUE)]),
    bases: Array.from(body.bases ?? [], ([stat, { min = null, max = null }]) => [stat.id, { min, max }]),
    modifiers: body.modifiers.map((keyed) => ({ ...keyed, modifier: { ...keyed.modifier } })),
    state: Object.entries(body.state)
      .filter(([name, value]) => value !== initialState[name])
      .map(([name, value]) => [name, copyJson(value, [name])]),
    effects: body.heldEffects.map(({ id, serial, level, source, endsAt, nextPulse, yields }) => ({
      id,
      serial,
      level,
      source: source && saveActor(source),
      endsAt: finite(endsAt),
      nextPulse: finite(nextPulse),
      yields,
    })),
    equipment: SLOTS.filter((slot) => body.equipment[slot]).map((slot) => [slot, saveStack(body.equipment[slot]!)]),
    inventory: body.inventory.map(saveStack),
    hurtAt: finite(body.hurtAt),
    combatAt: finite(body.combatAt),
    protectedUntil: body.protectedUntil,
    hits: compactMemories(core, body).map(({ what, ...memory }) =>
      saveHit({ ...detailsOf(what), ...memory }, saveActor),
    ),
    death: body.death && saveDeath(body.death, saveActor),
  };
}

function saveStack({ item, count, durability, enchantments, name, data }: ItemStack): SavedStack {
  return { item, count, durability, enchantments: entriesOf(enchantments), name, data: copyJson(data, ['data']) };
}

function saveHit<Hit extends Pick<PastHit, 'attacker' | 'direct'>>(
  { attacker, direct, ...hit }: Hit,
  saveActor: SaveActor,
) {
  return { ...hit, attacker: attacker && saveActor(attacker), direct: direct && saveActor(direct) };
}

function saveDeath(death: Death, saveActor: SaveActor): SavedDeath {
  const { cause, attacker, direct, killer, weapon, environment, command, effect, position, keepItems, showScreen } =
    death;
  return {
    cause,
    attacker: attacker && saveActor(attacker),
    direct: direct && saveActor(direct),
    weapon: weapon && saveStack(weapon),
    environment,
    command,
    effect,
    position: position && { ...position },
    killer: killer && saveActor(killer),
    assists: death.assists.map(saveActor),
    shares: death.shares.map((share) => ({ ...share, actor: saveActor(share.actor) })),
    recap: death.recap.map((hit) => saveHit(hit, saveActor)),
    message: copyJson(death.message, ['message']) as SavedDeath['message'],
    drops: death.drops.map(saveStack),
    loot: death.loot.map(saveStack),
    worn: death.worn.map((worn) => ({ ...worn })),
    keepItems,
    showScreen,
    data: copyJson(death.data, ['data']) as SavedDeath['data'],
  };
}
