import type { Attack, HitResult, World } from '../../engine/index.ts';
import { type Arena, emptyWorld, spawnAttacker, spawnDefender } from './arena.ts';
import { gameAttackOf, gameAttacks, type Opening, openingOf } from './game-attack.ts';
import { NO_ARMOR } from './gear-sets.ts';
import { playTrials, Sample } from './trials.ts';
import type { GearSet, Matchup, Spread, Weapon } from './types.ts';
import { usualWeapons } from './weapons.ts';

/** Swings one move until the defender dies. The causes that it dealt are added to `causes`. */
export function measureMove(arena: Arena, set: GearSet, weapon: Weapon, move: string, causes: Set<string>): Matchup {
  const damage = new Sample();
  const broken = new Set<string>();
  const cancellers = new Set<string | null>();
  let effectDamage = 0;
  const marks = marksOfAttack(arena, weapon)?.marks;
  const { runs, survived, swings } = playTrials(arena, set, weapon, ({ world, attacker, defender }) => {
    // The game's attack strikes with the first move. Any other gets its marks.
    const ability = move === Object.keys(world.moves(attacker))[0] ? gameAttackOf(attacker) : undefined;
    let cast: HitResult[] | undefined;
    const isCast = (hit: HitResult): boolean =>
      cast !== undefined && hit.target === defender && hit.effect === null && hit.marks.proc === undefined;
    function strike(): readonly HitResult[] {
      if (ability === undefined) return world.attack(attacker, defender, { move, marks }).hits;
      const hits: HitResult[] = [];
      cast = hits;
      world.cast(attacker, ability, { target: defender });
      cast = undefined;
      return hits;
    }
    if (ability !== undefined) world.on('cancel', (hit) => isCast(hit) && cast?.push(hit));
    world.on('itemBroken', ({ stack }) => broken.add(stack.item));
    world.on('hit', (hit) => {
      if (isCast(hit)) cast?.push(hit);
      else if (hit.attack === null && hit.target === defender) effectDamage += hit.dealt;
    });
    return () => {
      if (weapon.item !== undefined && attacker.equipment.mainhand === null) {
        world.equip(attacker, 'mainhand', weapon.item);
      }
      const hits = strike();
      const attack = hits.at(-1)?.attack;
      let amount = attack ? unplayedDamage(arena, set, world, attack) : 0;
      for (const hit of hits) {
        amount += hit.amount;
        causes.add(hit.cause);
        cancellers.add(hit.cancelledBy);
      }
      damage.add(amount);
    };
  });
  return {
    runs,
    survived,
    damage: damage.spread,
    hitsToKill: survived > 0 ? null : swings,
    effectDamage: effectDamage / runs,
    cancelledBy: cancellers.has(null) ? null : ([...cancellers][0] ?? null),
    broken: [...broken],
  };
}

/** How the first hit of the game's own attack starts out. It is watched, since a function may deal it. */
function marksOfAttack(arena: Arena, weapon?: Weapon): Opening | undefined {
  if (gameAttacks(arena.rules).length === 0) return undefined;
  const world = emptyWorld({ rules: arena.rules, warnings: new Set() });
  const attacker = spawnAttacker(world, weapon ?? usualWeapons(arena.rules, {})[0] ?? { name: '' }, arena);
  const target = spawnDefender(world, NO_ARMOR, arena);
  world.advance(arena.settings.every);
  return openingOf(attacker, target);
}

/** An attack stops at a kill. Its remaining causes are tried on a twin, or the last swing would look weak. */
function unplayedDamage(arena: Arena, set: GearSet, world: World, attack: Attack): number {
  const { attacker, weapon, marks, parts, hits } = attack;
  if (hits.length >= parts.length) return 0;
  const twin = spawnDefender(world, set, { ...arena, defender: { ...arena.defender, id: undefined } });
  const previews = parts.slice(hits.length).map((part) => world.preview(twin, { ...part, attacker, weapon, marks }));
  return previews.reduce((sum, { amount }) => sum + amount, 0);
}

/**
 * The raw damage that a kill takes. Of the last blow, only the part that was needed counts. It is a figure of the
 * defender, so a step that raises a blow only when it has an attacker, as a critical hit does, is left out.
 */
export function measureEffectiveHealth(arena: Arena, set: GearSet, cause: string): Spread | null {
  const totals: { raw: number }[] = [];
  const { amount } = arena.settings;
  const attackersOwn = new Set<string>();
  const usual = marksOfAttack(arena);
  const marks = usual?.cause === cause ? usual.marks : undefined;
  const { survived } = playTrials(arena, set, { name: cause }, ({ world, attacker, defender }) => {
    const total = { raw: 0 };
    totals.push(total);
    return () => {
      const unaided = raisers(world.preview(defender, { cause, amount }));
      const hit = world.damage(defender, { cause, amount, marks, attacker, explain: true });
      for (const step of raisers(hit)) if (!unaided.includes(step)) attackersOwn.add(step);
      total.raw += hit.outcome === 'killed' && hit.amount > 0 ? (hit.raw * hit.dealt) / hit.amount : hit.raw;
    };
  });
  // One at a time, since a later step may only have rounded up what an earlier one rolled.
  const first = arena.rules.order().find((step) => attackersOwn.has(step));
  if (first !== undefined) {
    return measureEffectiveHealth({ ...arena, rules: arena.rules.extend({ remove: { steps: [first] } }) }, set, cause);
  }
  const sample = new Sample();
  for (const { raw } of totals) sample.add(raw);
  return survived > 0 ? null : sample.spread;
}

function raisers({ steps }: HitResult): string[] {
  return steps.flatMap(({ name, before, after }) => (after > before ? name : []));
}
