import type { Entity, Rules, World } from '../../engine/index.ts';
import { groupBy } from '../../packs/group-by.ts';
import { usualAttacks, whyNoPace } from '../../scenario/play/usual-attacks.ts';
import { emptyWorld, spawnAttacker } from './arena.ts';
import type { Paced, PaceFigures, RankOptions } from './rank-types.ts';
import { dummyRules, measureSwings, type Staging, spawnDummy, swingOf } from './swings.ts';
import type { Weapon } from './types.ts';

/** The first uses spend what was saved up, such as charges and a full bar of stamina. */
const [WARM_UP, USES] = [100, 400];
const LONGEST_WAIT = 120;

/** The damage a second that its usual attack keeps up against no armor, with that of its effects. */
export function measurePace(rules: Rules, weapon: Weapon, options: RankOptions, staging: Staging = {}): Paced {
  const { player } = options;
  const { health } = rules.settings;
  const world = emptyWorld({ rules: dummyRules(rules), warnings: new Set() }, options.seed);
  const attacker = spawnAttacker(world, weapon, {
    player,
    attacker: weapon.species ? { stats: { [health]: { max: 100 } } } : { equipment: staging.equipment },
  });
  const abilities = usualAttacks(attacker);
  const unknown = (why: string): PaceFigures => ({ perSecond: null, unknownPace: why });
  const swing = abilities.length === 0 ? swingOf(attacker) : null;
  if (swing) return measureSwings(rules, weapon, swing, options, staging);
  if (abilities.length === 0) return unknown(whyNoPace(attacker) ?? 'the rules give it no pace.');
  const moves = world.moves(attacker);
  const actions = abilities.flatMap((id) => rules.abilities.get(id)?.def.do ?? []);
  const struck = actions.flatMap((action) => (typeof action === 'object' ? (action.strike ?? []) : []));
  if (struck.some((move) => moves[String(move)]?.unknown)) {
    return unknown('the damage of its usual attack is unknown.');
  }

  const target = spawnDummy(attacker, options, staging.dummy);
  let dealt = 0;
  let broken = false;
  world.on('hit', (hit) => {
    if (hit.target === target) dealt += hit.amount;
  });
  world.on('itemBroken', () => {
    broken = true;
  });
  const uses: { id: string; tick: number; dealt: number }[] = [];
  while (uses.length < WARM_UP + USES) {
    if (broken && weapon.item !== undefined) world.equip(attacker, 'mainhand', weapon.item);
    broken = false;
    const id = awaitReady(world, attacker, target, abilities);
    if (id === undefined) return unknown('it needs a stat that it lacks, or that does not come back.');
    uses.push({ id, tick: world.tick, dealt });
    world.setStat(target, health, 'max');
    world.cast(attacker, id, { target });
    if (attacker.casting) world.advance(attacker.casting.secondsLeft);
  }
  // From the rarest ability to itself, so that only whole combos and whole magazines count.
  const groups = [...groupBy(uses.slice(WARM_UP), ({ id }) => id).values()].filter(({ length }) => length > 1);
  const [rarest = []] = groups.sort((one, other) => one.length - other.length);
  const [first, last] = [rarest[0], rarest.at(-1)];
  if (!first || !last || last.tick === first.tick) return unknown('it takes no time.');
  const seconds = (last.tick - first.tick) / rules.settings.tickRate;
  return { perSecond: Number(((last.dealt - first.dealt) / seconds).toPrecision(6)), unknownPace: null, struck };
}

function awaitReady(world: World, attacker: Entity, target: Entity, abilities: readonly string[]): string | undefined {
  const { tickRate } = world.rules.settings;
  world.advance(Math.min(...abilities.map((id) => world.ability(attacker, id).usableIn)));
  for (let waited = 0; waited < LONGEST_WAIT * tickRate; waited++) {
    const ready = abilities.find((id) => world.checkCast(attacker, id, { target }).reason === null);
    if (ready !== undefined) return ready;
    world.advance(1 / tickRate);
  }
  return undefined;
}
