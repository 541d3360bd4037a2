// What a change of gear does to its wearer, for better and for worse.
import type { Entity, ItemSpec, Rules, SpawnOptions } from '../../engine/index.ts';
import { emptyWorld, spawnAttacker, spawnDefender } from './arena.ts';
import { displayName } from './catalog.ts';
import { effectiveHealthOf } from './compare.ts';
import { measurePace } from './pace.ts';
import type { ArmorRank, Drawback, Gain, Paced, RankOptions, Sides, WeaponRank } from './rank-types.ts';
import { dummyRules, measureSwings, spawnDummy, swingOf } from './swings.ts';
import { itemId } from './weapons.ts';

export type Outfit = Readonly<Record<string, ItemSpec>>;
type Pair = readonly [before: Outfit, after: Outfit];

/** Less than this is the dust of fractions. */
const LEAST_GAIN = 1e-4;
/** Less would be shown as 0%. */
const LEAST_SHARE = 0.005;
/** Between swings where no pace is known, as in the tables. */
const EVERY = 2;

/** Endless where the wearer no longer dies. */
export function shareOf(gain: Gain | null): number {
  return gain === null ? 0 : gain.to === null ? Number.MAX_VALUE : gain.to / gain.from - 1;
}

function gainOf(against: string | null, [from = null, to = null]: readonly (number | null)[]): Gain | null {
  return !from || (to !== null && Math.abs(to - from) < LEAST_GAIN + from * LEAST_SHARE) ? null : { against, from, to };
}

const losses = (figure: Drawback['figure'], gains: readonly Gain[]): Drawback[] =>
  gains.filter((gain) => shareOf(gain) < 0).map((gain) => ({ figure, ...gain }));

function drawbacksIn(effectiveHealths: readonly Gain[]): { drawbacks?: Drawback[] } {
  const drawbacks = losses('effectiveHealth', effectiveHealths);
  return drawbacks.length > 0 ? { drawbacks } : {};
}

/** The first case with the highest score, and the first with the lowest. */
function extremes<Case>(cases: readonly Case[], score: (each: Case) => number): [best: Case, worst: Case] {
  const scores = cases.map(score);
  const nearest = (end: number): Case => cases[scores.findIndex((each) => Math.abs(each - end) < LEAST_GAIN)] as Case;
  return [nearest(scores.reduce((a, b) => Math.max(a, b))), nearest(scores.reduce((a, b) => Math.min(a, b)))];
}

export class OutfitBench {
  readonly #rules: Rules;
  readonly #blow: string;
  readonly #options: RankOptions;
  readonly #known = new Map<string, unknown>();
  /** A mob's armor would make any extra damage look as if it were meant for that mob. */
  #unarmored: Rules | undefined;

  /** `blow` is the cause that ordinary weapons deal. */
  constructor(rules: Rules, blow: string, options: RankOptions) {
    this.#rules = rules;
    this.#blow = blow;
    this.#options = options;
  }

  between(...pair: Pair): Sides {
    const isPaced = this.#pace(pair[0], null).perSecond !== null;
    const [dealt = null, ...weaker] = this.#dealt(pair, isPaced);
    const [effectiveHealth = null, ...frailer] = this.#withstood(pair);
    return {
      perSecond: isPaced ? dealt : null,
      perHit: isPaced ? null : dealt,
      effectiveHealth,
      drawbacks: [...losses(isPaced ? 'perSecond' : 'perHit', weaker), ...losses('effectiveHealth', frailer)],
      ...(isPaced && this.#selfDamage(pair)),
    };
  }

  /** The suit of median effective health, among those whose pieces these rules still wear in the same slots. */
  middleOf(suits: readonly Outfit[]): Outfit {
    const fits = ([slot, piece]: [string, ItemSpec]): boolean | undefined =>
      this.#rules.items.get(itemId(piece))?.slots.includes(slot);
    const strength = (suit: Outfit): number => this.#effectiveHealth(suit, this.#blow) ?? Number.MAX_VALUE;
    const worn = suits.filter((suit) => Object.entries(suit).every(fits)).sort((a, b) => strength(a) - strength(b));
    return worn[Math.floor(worn.length / 2)] ?? {};
  }

  /** What a weapon does for the defence of someone who wears `suit`. */
  holding(mainhand: ItemSpec, suit: Outfit): Pick<WeaponRank, 'effectiveHealth' | 'drawbacks'> {
    const [effectiveHealth, ...frailer] = this.#withstood([suit, { ...suit, mainhand }]);
    return { ...(effectiveHealth && { effectiveHealth }), ...drawbacksIn(frailer) };
  }

  /** What a suit does that its effective health against the ordinary blow does not show. */
  wearing(suit: Outfit, mainhand: ItemSpec | undefined): Pick<ArmorRank, 'perSecond' | 'selfDamage' | 'drawbacks'> {
    const frailer = drawbacksIn(this.#withstood([{}, suit]).filter(({ against }) => against !== null));
    // Under other rules no gear changes a pace, and the damage of a hit is shown already.
    const { swing, haste, cooldownRate } = this.#rules.settings;
    if (mainhand === undefined || (swing ?? haste ?? cooldownRate) === null) return frailer;
    const pair: Pair = [{ mainhand }, { ...suit, mainhand }];
    const perSecond = gainOf(
      null,
      pair.map((outfit) => this.#pace(outfit, null).perSecond),
    );
    return { ...(perSecond && { perSecond }), ...this.#selfDamage(pair), ...frailer };
  }

  #selfDamage(pair: Pair): { selfDamage?: number } {
    const [from = 0, to = 0] = pair.map((outfit) => this.#pace(outfit, null).selfDamage);
    return to > from ? { selfDamage: to - from } : {};
  }

  /** Against the species that it helps most against, then the one that it helps least against. A tie goes to a player. */
  #dealt(pair: Pair, isPaced: boolean): Gain[] {
    const rules = this.#rules;
    const open = dummyRules(rules);
    this.#unarmored ??= open.extend({ remove: { steps: open.order().filter((name) => name === 'armor') } });
    const world = emptyWorld({ rules: this.#unarmored, warnings: new Set() }, this.#options.seed);
    const attackers = pair.map((outfit) => this.#spawn(world, outfit));
    let sum = 0;
    world.on('hit', (hit) => {
      if (!attackers.includes(hit.target)) sum += hit.amount;
    });
    const start = world.snapshot();
    const scores = [null, ...rules.species.keys()].flatMap((id) => {
      const [from = 0, to = 0] = attackers.map((attacker) => {
        const moves = world.moves(attacker);
        const move = swingOf(attacker)?.move ?? Object.keys(moves)[0];
        sum = 0;
        if (move !== undefined && !moves[move]?.unknown)
          world.attack(attacker, spawnDummy(attacker, this.#options, dummyOf(id)), { move });
        world.rollback(start);
        return sum;
      });
      return from > 0 || id === null ? { id, share: from > 0 ? to / from - 1 : 0 } : [];
    });
    const [best, worst] = extremes(scores, ({ share }) => share);
    // A smaller loss is not what it is for.
    return [...new Set([best.share > LEAST_GAIN ? best.id : null, worst.id])].flatMap((id) => {
      const foe = rules.species.get(id ?? '');
      const figures = pair.map((outfit) => (isPaced ? this.#pace(outfit, id).perSecond : this.#perHit(outfit, id)));
      return gainOf(foe ? displayName(rules, foe, this.#options.locale) : null, figures) ?? [];
    });
  }

  /** Against the ordinary blow, then the cause that it helps most against, then the one that it helps least against. */
  #withstood(pair: Pair): Gain[] {
    const { player, seed } = this.#options;
    const world = emptyWorld({ rules: dummyRules(this.#rules), warnings: new Set() }, seed);
    const attacker = spawnAttacker(world, { name: '' }, { player });
    const wearers = pair.map((equipment) => spawnDefender(world, { name: '', equipment }, { player }));
    // Large, so that rounding hides no difference.
    const amount = (wearers[0] as Entity).health;
    const [best, worst] = extremes([this.#blow, ...this.#rules.causes.keys()], (cause) => {
      const [from = 0, to = 0] = wearers.map((each) => world.preview(each, { cause, amount, attacker }).amount);
      return from > 0 ? 1 - to / from : 0;
    });
    const against = (cause: string): Gain | null =>
      gainOf(
        cause === this.#blow ? null : cause,
        pair.map((outfit) => this.#effectiveHealth(outfit, cause)),
      );
    const ordinary = against(this.#blow);
    // A loss against the ordinary blow needs no second one beside it.
    if (shareOf(ordinary) < 0) return [ordinary as Gain];
    return [ordinary ?? against(best), ...(worst === best ? [] : [against(worst)])].flatMap((gain) => gain ?? []);
  }

  #spawn(world: Entity['world'], { mainhand, ...equipment }: Outfit): Entity {
    return spawnAttacker(
      world,
      { name: '', item: mainhand },
      { player: this.#options.player, attacker: { equipment } },
    );
  }

  #pace(outfit: Outfit, species: string | null): Paced {
    const { mainhand: item, ...equipment } = outfit;
    const staging = { dummy: dummyOf(species), equipment };
    return this.#remembered(['second', outfit, species], () =>
      measurePace(this.#rules, { name: '', item }, this.#options, staging),
    );
  }

  #perHit(outfit: Outfit, species: string | null): number | null {
    const { mainhand: item, ...equipment } = outfit;
    const [seconds, staging] = [this.#options.every || EVERY, { dummy: dummyOf(species), equipment }];
    return this.#remembered(['hit', outfit, species], () => {
      const { perSecond } = measureSwings(this.#rules, { name: '', item }, { seconds }, this.#options, staging);
      return perSecond && perSecond * seconds;
    });
  }

  #effectiveHealth(equipment: Outfit, cause: string): number | null {
    const options = { ...this.#options, runs: this.#options.runs ?? 20 };
    return this.#remembered(['health', equipment, cause], () =>
      effectiveHealthOf(this.#rules, { name: '', equipment }, cause, options),
    );
  }

  #remembered<Figure>(of: unknown, measure: () => Figure): Figure {
    const key = JSON.stringify(of);
    if (!this.#known.has(key)) this.#known.set(key, measure());
    return this.#known.get(key) as Figure;
  }
}

function dummyOf(species: string | null): SpawnOptions {
  return species === null ? {} : { kind: 'mob', species };
}
