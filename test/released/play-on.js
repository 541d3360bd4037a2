// Both a release and today's engine run this, so it reads only what that release documented.

const idOf = (actor) => actor?.id ?? null;
const stackOf = ({ item, count, durability, enchantments, name, data }) => [
  item,
  count,
  durability,
  enchantments,
  name,
  data,
];
const sharesOf = (shares) => shares.map(({ actor, dealt }) => [actor.id, dealt]);

function deathOf(world, { cause, killer, assists, shares, drops, message }) {
  return [cause, idOf(killer), assists.map(idOf), sharesOf(shares), drops.map(stackOf), world.format(message)];
}

const castOf = ({ ability, rank, targets, data }) => [ability, rank, targets.map(idOf), data];

function readingOf(world, entity, ability) {
  const { rank, charges, readyIn, usableIn, progress, queued, active } = world.ability(entity, ability);
  return [ability, [rank, charges, readyIn, usableIn, progress, queued, active]];
}

/** What 0.2.0 added to an entity. */
function additionsOf(world, entity) {
  const { owner, pets, casting, abilities, effects, equipment, inventory } = entity;
  const stacks = [...Object.values(equipment), ...inventory].filter((stack) => stack !== null);
  return {
    owner: idOf(owner),
    pets: pets.map(idOf),
    casting: casting && [...castOf(casting), casting.channel, casting.seconds, casting.secondsLeft],
    abilities: Object.fromEntries(abilities.map((ability) => readingOf(world, entity, ability))),
    strengths: effects.map(({ id, magnitude, absorbLeft, aura, data }) => [id, magnitude, absorbLeft, aura, data]),
    rolled: stacks.map(({ modifiers, resistances }) => ({ modifiers, resistances })),
  };
}

function pictureOf(world, entity) {
  const { id, kind, name, species, team, tags, data, death } = entity;
  const state = Object.fromEntries(
    Object.entries(entity.state).filter(([field]) => !world.rules.stateFields[field].internal),
  );
  return {
    ...{ id, kind, name, species, team, data, state },
    tags: [...tags].sort(),
    protected: entity.protected,
    since: [entity.secondsSinceHurt, entity.secondsSinceCombat],
    stats: Object.fromEntries(
      Array.from(world.rules.stats.keys(), (stat) => [stat, [entity.value(stat), entity.max(stat)]]),
    ),
    effects: entity.effects.map(({ id, level, source, secondsLeft }) => [id, level, idOf(source), secondsLeft]),
    equipment: Object.entries(entity.equipment).flatMap(([slot, stack]) => (stack ? [[slot, stackOf(stack)]] : [])),
    inventory: entity.inventory.map(stackOf),
    recap: world
      .recentHits(entity)
      .map(({ cause, attacker, dealt, secondsAgo }) => [cause, idOf(attacker), dealt, secondsAgo]),
    credit: sharesOf(world.contributors(entity)),
    death: death && deathOf(world, death),
    ...('casting' in entity && additionsOf(world, entity)),
  };
}

const EVENTS = {
  hit: ({ cause, attacker, dealt, outcome }) => [cause, idOf(attacker), dealt, outcome],
  cancel: ({ cause, cancelledBy }) => [cause, cancelledBy],
  heal: ({ healed }) => [healed],
  effectStart: ({ effect, reason }) => [effect.id, reason],
  effectEnd: ({ effect, reason }) => [effect.id, reason],
  itemBroken: ({ slot }) => [slot],
  death: (death, world) => deathOf(world, death),
  respawn: () => [],
  retarget: ({ to }) => [idOf(to)],
  castStart: castOf,
  castFinish: castOf,
  castInterrupt: (cast) => [...castOf(cast), cast.reason],
  castRefuse: (cast) => [...castOf(cast), cast.reason],
};

/** Makes the calls, each `[method, ...arguments]`. Gives the entities before and after, the events, and the next roll. */
export function playOn(world, calls) {
  const pictures = () => JSON.parse(JSON.stringify(Array.from(world.entities(), (each) => pictureOf(world, each))));
  const opened = pictures();
  const events = [];
  for (const [type, describe] of Object.entries(EVENTS)) {
    if (!world.rules.events.includes(type)) continue;
    world.on(type, (event) =>
      events.push(JSON.stringify([world.tick, type, (event.caster ?? event.target).id, ...describe(event, world)])),
    );
  }
  for (const [method, ...args] of calls) world[method](...args);
  return { opened, events, ended: pictures(), roll: world.random() };
}

/** The entity joins a world whose clock differs from that of its own. */
export function arrive(createWorld, rules, exported) {
  const world = createWorld({ rules, seed: 0 });
  world.advance(7);
  return { world, missing: world.importEntity(exported).missing };
}

/** The hits, heals, deaths and respawns in the report of a scenario, a line each. */
export const toldBy = (report) =>
  report.events
    .filter(({ type }) => ['hit', 'heal', 'death', 'respawn'].includes(type))
    .map(({ time, type, target, dealt, healed, text }) => `${time} ${type} ${target} ${dealt ?? healed ?? text ?? ''}`);
