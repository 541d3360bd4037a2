import { type CombatActionDef, limits, type Move } from '../../../engine/index.ts';
import { MOST_REPEATS } from '../../../rules/hytale/check-ids.ts';
import type { Impact, MoveData, MoveOverride } from '../../../rules/hytale/index.ts';
import type { Interaction, Link } from '../assets/interactions.ts';
import type { Described } from '../assets/plugin-notes.ts';
import type { Explosion } from '../schemas/assets.ts';
import type { Calculator, DamageEffects } from '../schemas/shared.ts';
import { effectsOf, linksAt, type Reached } from './reach.ts';
import { LOAD_THE_GAME, notLoaded, type Scope, stated } from './scope.ts';
import type { Count } from './uses.ts';

/** The game names each interaction that deals damage so. It is all there is to go by when one is not loaded. */
const NAMES_DAMAGE = /Damage(EntityParent)?$/;

/** The same words for every move, so that a comparison needs one footnote. */
const WITHOUT_PARENT =
  'Its Parent is not loaded, so any spread, class, knockback or stat gain that it would inherit is missing.';

export function unknownMove(source: string): Move {
  return { damage: {}, unknown: `its damage comes from ${notLoaded(source)}. ${LOAD_THE_GAME}` };
}

/** Whether it deals damage, known or not. */
export function isHit(link: Link): boolean {
  if (typeof link === 'string') return NAMES_DAMAGE.test(link);
  const { fields, missingParent, deployable, projectile, explosion } = link;
  if (link.described) return link.described.toTarget.length > 0;
  if (fields.DamageCalculator || (deployable?.DamageCause && deployable.DamageAmount !== undefined)) return true;
  if (explosion) return hurts(explosion, missingParent);
  if (typeof projectile === 'string') return true;
  if (projectile) {
    const { Damage, ExplosionConfig } = projectile.fields;
    return Boolean(Damage ?? projectile.missingParent) || hurts(ExplosionConfig, projectile.missingParent);
  }
  return missingParent !== undefined && (fields.Type === 'DamageEntity' || NAMES_DAMAGE.test(missingParent));
}

function hurts(explosion: Explosion | undefined, missingParent: string | undefined): boolean {
  if (explosion === undefined || explosion.EntityDamage === 0) return false;
  return explosion.DamageEntities ?? (explosion.EntityDamage ?? missingParent) !== undefined;
}

/** The moves of a hit. There are two for a projectile that both strikes and explodes. */
export function movesAt(reached: Reached, count: Count | undefined, owner: Scope): Move[] {
  const { link, name } = reached;
  if (typeof link === 'string') return [unknownMove(link)];
  const { projectile, explosion, missingParent } = link;
  if (typeof projectile === 'string') return [unknownMove(projectile)];
  const counted = (make: (scope: Scope) => Move): Move => {
    const scope = owner.of(name);
    return withCount(make(scope), count, scope);
  };
  if (link.described) return describedMoves(link.described).map((move) => counted(() => move));
  if (explosion) return [counted((scope) => blast(explosion, missingParent, scope))];
  if (!projectile) return [counted((scope) => strike(link, reached, scope))];
  const { Damage, ExplosionConfig } = projectile.fields;
  const parent = projectile.missingParent;
  const blasts = hurts(ExplosionConfig, parent)
    ? [counted((scope) => blast(ExplosionConfig ?? {}, parent, scope))]
    : [];
  if (!Damage) return Damage === undefined && parent !== undefined ? [unknownMove(parent), ...blasts] : blasts;
  const shot = counted((scope) => {
    if (blasts.length > 0) scope.gap('It also explodes, which is a move of its own.');
    return { damage: { Projectile: Math.min(Damage, limits.amount) } };
  });
  return [shot, ...blasts];
}

/** Damage that is sure to be dealt is a strike of the weapon. The other actions follow the last such strike. */
function describedMoves({ toTarget }: Described): Move[] {
  const isStrike = ({ damage, spread: _, to: __, ...rest }: CombatActionDef): boolean =>
    damage !== undefined && Object.keys(rest).length === 0;
  const strikes = toTarget.filter(isStrike).map(({ damage = {}, spread }): Move => stated({ damage, spread }));
  const others = toTarget.filter((action) => !isStrike(action));
  return others.length === 0 ? strikes : [...strikes.slice(0, -1), { damage: {}, ...strikes.at(-1), do: others }];
}

function withCount(move: Move, count: Count | undefined, scope: Scope): Move {
  if (move.unknown !== undefined) return move;
  const { times = 1, hits = 1, endless = false } = count ?? {};
  if (times > MOST_REPEATS)
    return { damage: {}, unknown: `it repeats more than ${MOST_REPEATS} times, which is the limit.` };
  if (hits === 0) scope.gap("None of the item's Interactions runs this variable.");
  if (endless) scope.gap('It repeats until it is stopped; this is one round.');
  if (times > 1) scope.gap(`It strikes ${times} times, and all are taken to land.`);
  if (hits > times) scope.gap(`One use can land ${hits} hits, and this is only ${times} of them.`);
  return stated({ ...move, data: times > 1 ? { ...move.data, repeat: times } : move.data, caveat: scope.caveat });
}

function blast({ EntityDamage, Knockback }: Explosion, missingParent: string | undefined, scope: Scope): Move {
  if (EntityDamage === undefined) {
    if (missingParent !== undefined) return unknownMove(missingParent);
    return { damage: {}, unknown: "its explosion states no EntityDamage, and no source gives the game's default." };
  }
  scope.gap('It is an explosion, at its centre. That its cause is Environment is our guess.');
  return stated({
    damage: { Environment: Math.min(EntityDamage, limits.amount) },
    data: Knockback && { impact: toImpact({ Knockback }) },
  });
}

function strike(link: Interaction, { from, field }: Reached, scope: Scope): Move {
  const { fields, missingParent } = link;
  const calculator = fields.DamageCalculator ?? areaPulse(link, scope);
  const lacksTime = calculator?.Type === 'Dps' && fields.RunTime === undefined;
  if (!calculator || (missingParent !== undefined && (!calculator.BaseDamage || lacksTime))) {
    return unknownMove(missingParent ?? link.id);
  }
  const unknown = scope.unknownDamage(calculator.BaseDamage);
  if (unknown) return { damage: {}, unknown };
  if (missingParent !== undefined) scope.gap(WITHOUT_PARENT);

  // An empty list still takes the place of the move's own `Next`.
  const after = (branch: string): string[] | undefined => {
    const links = linksAt(link, branch);
    return links.length === 0 ? undefined : scope.needAll('effect', effectsOf(links));
  };
  const override = (
    part: { DamageCalculator?: Calculator; DamageEffects?: DamageEffects },
    branch: string,
  ): MoveOverride =>
    stated({
      ...toDamage(part.DamageCalculator, link, scope),
      impact: toImpact(part.DamageEffects),
      next: after(branch),
    });
  const { damage = {}, spread, ...scaling } = override({ ...fields, DamageCalculator: calculator }, 'Next');
  const head = fields.TargetedDamage?.get('Head');
  const data: MoveData = {
    ...scaling,
    blocked: after('Blocked'),
    failed: after('Failed'),
    head: head && override(head, 'TargetedDamage.Head'),
    angled: fields.AngledDamage?.map((part, index) => ({
      ...override(part, `AngledDamage.${index}`),
      angle: part.Angle ?? 0,
      distance: part.AngleDistance ?? 0,
    })),
    statsOnHit: fields.EntityStatsOnHit?.flatMap((gain) =>
      scope.needAll('stat', [gain.EntityStatId]).map((stat) =>
        stated({
          stat,
          amount: gain.Amount ?? 0,
          multipliers: gain.MultipliersPerEntitiesHit,
          extraMultiplier: gain.MultiplierPerExtraEntityHit,
        }),
      ),
    ),
  };
  const listed = from && field === 'Interactions' ? linksAt(from, field) : [];
  const effects = effectsOf(listed.filter((step) => typeof step !== 'string' && step.effect !== undefined));
  return stated({ damage, spread, effects: scope.needAll('effect', effects), data: stated(data) });
}

function areaPulse({ deployable }: Interaction, scope: Scope): Calculator | undefined {
  if (deployable?.DamageCause === undefined || deployable.DamageAmount === undefined) return undefined;
  scope.gap('It deploys an area that hurts again and again; this is one pulse of it.');
  return { BaseDamage: new Map([[deployable.DamageCause, deployable.DamageAmount]]) };
}

function toDamage(calculator: Calculator | undefined, { fields }: Interaction, scope: Scope): MoveOverride {
  if (!calculator) return {};
  const { BaseDamage, Class, SequentialModifierStep: step, SequentialModifierMinimum: minimum } = calculator;
  const scale = calculator.Type === 'Dps' ? Math.max(0, fields.RunTime ?? 0) : 1;
  if (scale === 0) scope.gap('Its damage is given per second, and it has no RunTime.');
  scope.needAll('cause', [...(BaseDamage?.keys() ?? [])]);
  return {
    damage: scope.byCause(BaseDamage, (amount) => Math.min(amount * scale, limits.amount)),
    spread: calculator.RandomPercentageModifier,
    class: Class === 'Unknown' ? undefined : Class,
    sequential: step ? stated({ step, minimum }) : undefined,
  };
}

function toImpact(effects: DamageEffects | undefined): Impact | undefined {
  if (!effects) return undefined;
  const push = effects.Knockback;
  return stated<Impact>({
    knockback:
      push &&
      stated({
        type: push.Type,
        force: push.Force,
        seconds: push.Duration,
        mode: push.VelocityType === 'Set' ? 'set' : 'add',
        velocityY: push.VelocityY,
        relativeX: push.RelativeX,
        relativeZ: push.RelativeZ,
        direction: push.Direction && { x: push.Direction.X ?? 0, y: push.Direction.Y ?? 0, z: push.Direction.Z ?? 0 },
        offsetX: push.OffsetX,
        offsetZ: push.OffsetZ,
        rotateY: push.RotateY,
      }),
    staminaDrainMultiplier: effects.StaminaDrainMultiplier,
    sound: effects.WorldSoundEventId,
    particles: effects.WorldParticles?.flatMap(({ SystemId }) => SystemId ?? []),
  });
}
