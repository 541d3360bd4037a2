import { throughJson } from '../engine-helpers.ts';

/** The parts of a change as they would go over a wire: other entities by id, and time left as the tick that it ends on. */
function wired(
  world,
  { stats, effects, identity, alive, equipment, inventory, state, abilities, casting, traits, inTurn },
) {
  const tickIn = (seconds) => Math.round(world.tick + seconds * world.rules.settings.tickRate);
  const timed = ({ id, level, magnitude, data, absorbLeft, aura, source, secondsLeft, stacks, turnsLeft }) => [
    { id, level, magnitude, data, absorbLeft, aura, stacks, turnsLeft, source: source?.id },
    tickIn(secondsLeft),
  ];
  // A client works out for itself what only time changes.
  const button = ([id, { charges, readyIn, progress, usableIn, ...fixed }]) => ({
    id,
    ...fixed,
    usableAt: usableIn && tickIn(usableIn),
  });
  return throughJson({
    stats,
    alive,
    equipment,
    inventory,
    state,
    traits,
    inTurn,
    effects: effects?.map(timed),
    abilities: abilities && Object.entries(abilities).map(button),
    casting: casting && [casting.ability, casting.channel, tickIn(casting.secondsLeft)],
    identity: identity && { ...identity, owner: identity.owner?.id },
  });
}

/** Knows a world only through `drainChanges`. */
export class Client {
  entities = {};

  catchUp(world) {
    const { removed, changed } = world.drainChanges();
    for (const id of removed) delete this.entities[id];
    for (const change of changed) {
      const known = change.spawned ? { stats: {}, traits: {}, inTurn: false } : this.entities[change.entity.id];
      const news = wired(world, change);
      this.entities[change.entity.id] = { ...known, ...news, stats: { ...known.stats, ...news.stats } };
    }
  }

  /** What it would show on this tick. */
  pictureAt(tick) {
    return JSON.parse(JSON.stringify(this.entities, (key, value) => (key === 'usableAt' && value <= tick ? 0 : value)));
  }
}

/** What a client that has caught up should hold, read from the entities themselves. */
export function pictureOf(world) {
  const pictures = Array.from(world.entities(), (entity) => {
    const { id, name, team, tags, owner, data, alive, effects, equipment, inventory } = entity;
    const stats = Object.fromEntries(Array.from(world.rules.stats.keys(), (stat) => [stat, world.stat(entity, stat)]));
    const state = Object.fromEntries(
      Object.entries(entity.state).filter(([field]) => !world.rules.stateFields[field].internal),
    );
    const abilities = Object.fromEntries(entity.abilities.map((each) => [each, world.ability(entity, each)]));
    const bars = world.rules.abilities.size > 0 && { abilities, casting: entity.casting };
    return [
      id,
      wired(world, {
        stats,
        effects,
        identity: { name, team, tags, owner, data },
        alive,
        equipment,
        inventory,
        state,
        traits: entity.traits,
        inTurn: entity.inTurn,
        ...bars,
      }),
    ];
  });
  return Object.fromEntries(pictures);
}
