// Follows a chain of interactions through time.
import * as v from 'valibot';
import type { CombatActionDef } from '../../../engine/index.ts';
import { packLimits } from '../../limits.ts';
import { quote } from '../../problems/index.ts';
import { type Interaction, type Link, unknownType } from '../assets/interactions.ts';
import { type Cooldown, type Timing, timingSchema } from '../schemas/timing.ts';
import { isHit } from './moves.ts';
import { notLoaded } from './scope.ts';
import { linksOf, useOf, type Variables } from './uses.ts';

type Side = 'self' | 'target';

/** Who presses the button. */
export interface User {
  readonly variables: Variables;
  /** The maximum of a stat, with what the held item adds. */
  readonly maximum: (stat: string) => number;
}

/** The chain that an interaction runs in: the user's own, one that nobody waits for, or a projectile's. */
type Chain = 'main' | 'fork' | 'projectile';

/** One way that a press of a button can go. */
export interface Course {
  readonly seconds: number;
  readonly hits: readonly Link[];
  /** When the last hit starts. */
  readonly landsAt: number;
  /** How long the button is held, if it charges. */
  readonly hold?: number;
  readonly combo?: { readonly step: number; readonly steps: number; readonly allowance: number; readonly of: Link };
  /** The stats that it must have. */
  readonly needs: readonly { stat: string; amount: number; percent: boolean; less: boolean }[];
  readonly changes: readonly NonNullable<Interaction['change']>[];
  /** The effects that must be there, or must not. */
  readonly tests: readonly { effect: string; on: Side; has: boolean }[];
  /** The effects that it adds or clears, in order. */
  readonly effects: readonly { effect: string; on: Side; clears: boolean }[];
  /** What the plugin's interactions on the way do to their user. */
  readonly actions: readonly CombatActionDef[];
  /** It is what runs when a stat is lacking. */
  readonly failed?: boolean;
  /** The ids of the cooldowns that it waits for, and those that it starts. */
  readonly waitsFor: readonly string[];
  readonly starts: readonly (Cooldown & { at: number; resets: boolean })[];
  /** Why it cannot be timed. */
  readonly unknown?: string;
}

const MOST_COURSES = 64;
/** Each round of a `Repeat` counts, so this bounds the work that one button can ask for. */
const MOST_STEPS = 10_000;
const START: Course = {
  seconds: 0,
  hits: [],
  landsAt: 0,
  needs: [],
  changes: [],
  tests: [],
  effects: [],
  actions: [],
  waitsFor: [],
  starts: [],
};
const NAMES_LOOKS = /(Effects?|Despawn|Sound|Impact|Miss|Trail|Particles?)$|^Block_Break/;
const POSTURES = ['Jumping', 'Swimming', 'Crouching', 'Running', 'Flying'];
const timings = new WeakMap<Interaction, Timing | undefined>();

/** Nothing if a field holds what it should not. */
export function timingOf(link: Interaction): Timing | undefined {
  if (!timings.has(link)) {
    const { success, output } = v.safeParse(timingSchema, link.value);
    timings.set(link, success ? output : undefined);
  }
  return timings.get(link);
}

/** For one who stands still on the ground, has ammunition and hits one target. What needs more comes first. */
export function coursesOf(starts: readonly Link[], { variables, maximum }: User): Course[] {
  const open = new Set<Link>();
  let steps = 0;
  const unknown = (course: Course, why: string): Course[] => [{ ...course, unknown: course.unknown ?? why }];
  const hurts = (links: readonly Link[]): boolean => useOf(links, variables, isHit).hits.size > 0;

  function serial(links: readonly Link[], from: readonly Course[], chain: Chain): Course[] {
    let courses = [...from];
    for (const link of links) {
      courses = courses.flatMap((course) => (course.unknown ? course : run(link, course, chain)));
      if (courses.length > MOST_COURSES) return unknown(START, `it can go more than ${MOST_COURSES} ways.`);
    }
    return courses;
  }

  /** Nobody waits for a fork, so only its hits and its costs count. */
  function fork(links: readonly Link[], from: readonly Course[], chain: Chain): Course[] {
    return from.flatMap((course) => {
      const ends = serial(links, [course], chain === 'main' ? 'fork' : chain);
      return ends.length === 0 ? course : ends.map((end) => ({ ...end, seconds: course.seconds }));
    });
  }

  function run(link: Link, before: Course, chain: Chain): Course[] {
    if (open.has(link)) return unknown(before, 'its interactions loop.');
    if (open.size > packLimits.jsonDepth || ++steps > MOST_STEPS) return unknown(before, 'it has too many steps.');
    const hit = isHit(link);
    const course = hit
      ? { ...before, hits: [...before.hits, link], landsAt: Math.max(before.landsAt, before.seconds) }
      : before;
    const unseen = whyUnseen(link, hit, chain !== 'main');
    if (unseen) return unknown(course, unseen);
    if (typeof link === 'string') return [course];
    const timing = timingOf(link);
    if (!timing)
      return unknown(course, `${quote(link.id)} has a field of its timing, such as Cooldown, that cannot be read.`);
    if (chain === 'main' && timing.Effects?.WaitForAnimationToFinish)
      return unknown(course, 'it waits for an animation.');
    if (hit && link.deployable) return unknown(course, 'it deploys an area that goes on hurting.');
    open.add(link);
    const courses = follow(link, timing, course, chain);
    open.delete(link);
    return courses;
  }

  function follow(link: Interaction, timing: Timing, course: Course, chain: Chain): Course[] {
    const { fields, value, change, described } = link;
    const links = linksOf(link, variables);
    const at = (...wanted: string[]): Link[] => links.flatMap(({ field, to }) => (wanted.includes(field) ? to : []));
    const runTime =
      described?.seconds ??
      (fields.DamageCalculator || fields.Type === 'DamageEntity' ? 0 : Math.max(0, fields.RunTime ?? 0));
    const then = (field: string, from: readonly Course[]): Course[] =>
      serial(
        at(field),
        from.map((each) => ({ ...each, seconds: each.seconds + runTime })),
        chain,
      );
    const dependsOn = (what: string): Course[] =>
      chain !== 'main' && !hurts([link]) ? [course] : unknown(course, `what it does depends on ${what}.`);
    // In a projectile's chain, the user is the projectile.
    const on =
      value.Entity === 'Target' ? 'target' : chain !== 'projectile' || value.Entity === 'Owner' ? 'self' : undefined;

    switch (fields.Type) {
      case 'Parallel': {
        const [first, ...rest] = at('Interactions');
        const forks = rest.reduce((from, each) => fork([each], from, chain), [course]);
        return then('Next', serial(first ? [first] : [], forks, chain));
      }
      case 'Repeat': {
        const times = typeof fields.Repeat === 'number' ? Math.floor(fields.Repeat) : 1;
        const rounds = times < 0 ? roundsToFill(serial(at('ForkInteractions'), [START], chain), maximum) : times;
        if (rounds === undefined) return dependsOn('how long it is kept up');
        let courses = [course];
        for (let round = 0; round < rounds && courses.some((each) => !each.unknown); round++) {
          courses = serial(at('ForkInteractions'), courses, chain);
          if (++steps > MOST_STEPS) return unknown(course, 'it has too many steps.');
        }
        if (times >= 0) return then('Next', courses);
        // The round that finds the stat full fails. Where a click can cut in, nobody waits for what follows.
        const filled = courses.map((each) => ({ ...each, needs: course.needs }));
        return timing.Rules?.InterruptedBy?.includes('Primary') ? filled : then('Failed', filled);
      }
      case 'Chaining': {
        const next = at('Next');
        if (course.combo) return dependsOn('two combos at once');
        const combo = { steps: next.length, allowance: timing.ChainingAllowance || Infinity, of: link };
        return next.flatMap((to, step) => run(to, { ...course, combo: { ...combo, step } }, chain));
      }
      case 'Charging':
        return links
          .flatMap(({ field, key }, index) => {
            if (field !== 'Next' || links[index - 1]?.key === key) return [];
            const hold = Number(key);
            const held = { ...course, hold: tidy((course.hold ?? 0) + hold), seconds: course.seconds + hold };
            const released = links.flatMap((each) => (each.field === 'Next' && each.key === key ? each.to : []));
            return hold >= 0 ? serial(released, [held], chain) : [];
          })
          .concat(
            links.some(({ field, key }) => field === 'Next' && Number(key) >= 0)
              ? []
              : dependsOn('how long it is held'),
          );
      case 'FirstClick':
        return then(hurts(at('Click')) ? 'Click' : 'Held', [course]);
      case 'StatsCondition': {
        const rule = { percent: timing.ValueType === 'Percent', less: timing.LessThan ?? false };
        const needs = Array.from(timing.Costs ?? [], ([stat, amount]) => ({ stat, amount, ...rule }));
        const otherwise = at('Failed').length > 0 ? then('Failed', [{ ...course, failed: true }]) : [];
        return [...then('Next', [{ ...course, needs: [...course.needs, ...needs] }]), ...otherwise];
      }
      case 'EffectCondition': {
        if (chain !== 'main' && !hurts([link])) return [course];
        if (!on || !timing.EntityEffectIds) break;
        const tests = timing.EntityEffectIds.map((effect) => ({ effect, on, has: timing.Match !== 'None' }) as const);
        const otherwise = at('Failed').length > 0 ? then('Failed', [course]) : [];
        return [...then('Next', [{ ...course, tests: [...course.tests, ...tests] }]), ...otherwise];
      }
      case 'ChangeStat':
      case 'ApplyEffect':
      case 'ClearEntityEffect': {
        if (change && on !== 'target') return then('Next', [{ ...course, changes: [...course.changes, change] }]);
        const effect = link.effect ?? value.EntityEffectId;
        const own =
          on && typeof effect === 'string' ? [{ effect, on, clears: link.effect === undefined } as const] : [];
        return then('Next', [{ ...course, effects: [...course.effects, ...own] }]);
      }
      case 'CooldownCondition':
        return then('Next', [{ ...course, waitsFor: [...course.waitsFor, String(value.Id)] }]);
      case 'TriggerCooldown':
      case 'ResetCooldown': {
        const start = { ...timing.Cooldown, at: course.seconds, resets: fields.Type === 'ResetCooldown' };
        return then('Next', [{ ...course, starts: [...course.starts, start] }]);
      }
      case 'Condition': {
        const holds = value.RequiredGameMode !== 'Creative' && !POSTURES.some((posture) => value[posture] === true);
        return then(holds ? 'Next' : 'Failed', [course]);
      }
      case 'MovementCondition':
      case 'UseBlock':
      case 'UseEntity':
        return then('Failed', [course]);
      case 'Wielding':
        return [course];
      case 'IncrementCooldown':
        return unknown(course, 'it changes a cooldown as it runs.');
    }
    if (described) return then('Next', [{ ...course, actions: [...course.actions, ...described.toSelf] }]);
    if (
      /Condition|WithModifier/.test(fields.Type ?? '') ||
      hurts(at('HitEntityRules', 'CollisionNext', 'GroundNext'))
    ) {
      return dependsOn(`an interaction of type ${quote(fields.Type ?? link.id)}`);
    }
    const struck = fork(at('HitEntity', 'RootInteraction'), [course], chain);
    const landed = fork(at('ProjectileSpawn', 'ProjectileHit'), struck, 'projectile');
    return then('Next', serial(at('Interactions', 'DefaultValue'), landed, chain));
  }

  return serial(starts, [START], 'main');
}

/** A reload repeats while a stat is low, and raises it each round. It is taken to start from empty. */
function roundsToFill(ways: readonly Course[], maximum: User['maximum']): number | undefined {
  const [round, other] = ways;
  const low = round?.needs.find(({ less }) => less);
  if (!round || other || round.unknown || !low) return undefined;
  const inPoints = (amount: number, percent: boolean): number =>
    percent ? (maximum(low.stat) * amount) / 100 : amount;
  const gain = round.changes.reduce(
    (sum, { StatModifiers, ValueType }) => sum + inPoints(StatModifiers?.get(low.stat) ?? 0, ValueType === 'Percent'),
    0,
  );
  return gain > 0 ? Math.ceil(tidy(inPoints(low.amount, low.percent) / gain)) : undefined;
}

/** Without the noise of binary fractions: 0.2 + 0.65 is 0.85. */
export function tidy(seconds: number): number {
  return Number(seconds.toFixed(6));
}

/** A hit ends at once, whatever it inherits. In a fork, what is named as a sight, a sound or the breaking of a block can change no figure. */
function whyUnseen(link: Link, hit: boolean, forked: boolean): string | undefined {
  const type = unknownType(link);
  if (type !== undefined) return `it runs a plugin's ${quote(type)}, which no scathe.json describes.`;
  if (typeof link !== 'string' && link.lacksType) return `an interaction of ${quote(link.id)} has no Type.`;
  const missing = typeof link === 'string' ? link : link.missingParent;
  if (missing === undefined) return undefined;
  const isLaunch = typeof link !== 'string' && (link.projectile ?? link.explosion) !== undefined;
  if (forked ? hit || NAMES_LOOKS.test(missing) : hit && !isLaunch) return undefined;
  return `it runs ${notLoaded(missing)}.`;
}
