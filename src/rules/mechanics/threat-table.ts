import { type Entity, type Loose, limits, type World } from '../../engine/index.ts';

export const state = {
  threatTarget: { initial: null, type: 'string', description: 'The id of whoever it would attack' },
  /** Pairs of id and threat, in the order that they joined the fight. */
  threat: { initial: [], type: 'json', internal: true },
  /** The ids of those whose tables it is on. */
  threatens: { initial: [], type: 'json', internal: true },
} as const;

type Table = readonly (readonly [id: string, threat: number])[];

/** Who is on the entity's threat table, highest first. */
export function threatList(entity: Entity<Loose>): { entity: Entity<Loose>; threat: number }[] {
  const rows = (entity.state.threat as Table).flatMap(([id, threat]) => {
    const foe = entity.world.get(id);
    // An imported mob may remember an id that is someone else's here.
    return foe?.alive && foe.state.threatens.includes(entity.id) ? { entity: foe, threat } : [];
  });
  return rows.sort((one, other) => other.threat - one.threat);
}

/** The mobs whose tables it is on. An imported entity may remember an id that is someone else's here. */
export function foesOf(entity: Entity, world: World): Entity[] {
  const mobs = (entity.state.threatens as string[]).flatMap((id) => world.get(id) ?? []);
  return mobs.filter((mob) => (mob.state.threat as Table).some(([id]) => id === entity.id));
}

export function addToTable(mob: Entity, foe: Entity, amount: number, world: World): void {
  const table: Table = mob.state.threat;
  const engaged = foe.state.threatens.includes(mob.id);
  const at = table.findIndex(([id]) => id === foe.id);
  const row = [foe.id, Math.max(0, Math.min(limits.stat, (engaged ? (table[at]?.[1] ?? 0) : 0) + amount))] as const;
  world.setState(mob, { threat: at < 0 ? [...table, row] : table.with(at, row) });
  if (!engaged) world.setState(foe, { threatens: [...foe.state.threatens, mob.id] });
}

/** The latest taunter, or else the present target until someone's threat is its own margin times as high. */
export function retarget(mob: Entity, marginOf: (challenger: Entity) => number, world: World): void {
  const table = threatList(mob);
  const taunters = mob.effects.filter(({ type }) => type.hasTag('taunt')).map(({ source }) => world.entityOf(source));
  const current = table.find(({ entity }) => entity.id === mob.state.threatTarget);
  const preferred = table.find(
    (row) => current === undefined || row === current || row.threat > current.threat * marginOf(row.entity),
  );
  const to =
    taunters.findLast((taunter) => table.some(({ entity }) => entity === taunter)) ?? preferred?.entity ?? null;
  if ((to?.id ?? null) === mob.state.threatTarget) return;
  world.setState(mob, { threatTarget: to?.id ?? null });
  world.emit('retarget', { target: mob, to });
}

/** Takes the entity off every table, and empties its own. */
export function dropOut(entity: Entity, world: World): void {
  const { id } = entity;
  for (const [foeId] of entity.state.threat as Table) {
    const foe = world.get(foeId);
    if (foe !== undefined)
      world.setState(foe, { threatens: foe.state.threatens.filter((other: string) => other !== id) });
  }
  const mobs = foesOf(entity, world);
  if (entity.present) world.setState(entity, { threat: [], threatens: [] });
  if (entity.present) retarget(entity, () => 1, world);
  for (const mob of mobs) {
    world.setState(mob, { threat: (mob.state.threat as Table).filter(([other]) => other !== id) });
    // Only losing its target makes it turn.
    retarget(mob, () => Number.MAX_VALUE, world);
  }
}
