import type { Move } from '../../../engine/index.ts';
import type { Impact, MoveData, MoveOverride } from '../../../rules/hytale/index.ts';
import type { Interaction } from '../assets/interactions.ts';
import type { ItemAsset } from '../assets/model.ts';
import type { Calculator, DamageEffects } from '../schemas/shared.ts';
import { effectsWith, type Reached } from './reach.ts';
import { LOAD_THE_GAME, notLoaded, type Scope, stated } from './scope.ts';

/** The game names each interaction that deals damage so. It is all there is to go by when one is not loaded. */
const NAMES_DAMAGE = /Damage(EntityParent)?$/;

/** The same words for every move, so that a comparison needs one footnote. */
const WITHOUT_PARENT =
  'Its Parent is not loaded, so any spread, class, knockback or stat gain that it would inherit is missing.';

/** The item's moves by name, an ordinary one first. */
export function toMoves(item: ItemAsset, reached: readonly Reached[], scope: Scope): Record<string, Move> | undefined {
  const moves = new Map<string, Move>();
  const counts = new Map<string, number>();
  for (const each of reached) {
    const move = toMove(each, scope.of(each.name));
    if (!move) continue;
    const count = (counts.get(each.name) ?? 0) + 1;
    counts.set(each.name, count);
    moves.set(count === 1 ? each.name : `${each.name}_${count}`, move);
  }
  if (moves.size > 0) return Object.fromEntries([...moves].sort((a, b) => rank(...a) - rank(...b)));
  const [primary] = item.buttons.get('Primary') ?? [];
  const isWeapon = item.fields.Weapon !== undefined || /Weapon|Tool/.test(item.missingParent ?? '');
  const source = typeof primary === 'string' ? primary : primary ? undefined : item.missingParent;
  return isWeapon && source !== undefined ? { Primary: unknownMove(source) } : undefined;
}

function rank(name: string, move: Move): number {
  if (move.unknown !== undefined) return 3;
  if (/Guard|Bash/.test(name)) return 2;
  return /Signature/.test(name) || move.data?.class === 'Signature' ? 1 : 0;
}

function unknownMove(source: string): Move {
  return { damage: {}, unknown: `its damage comes from ${notLoaded(source)}. ${LOAD_THE_GAME}` };
}

function toMove({ link, list }: Reached, scope: Scope): Move | undefined {
  if (typeof link === 'string') return NAMES_DAMAGE.test(link) ? unknownMove(link) : undefined;
  const { fields, missingParent } = link;
  const calculator = fields.DamageCalculator ?? areaPulse(link, scope);
  if (missingParent !== undefined) {
    const dealsDamage = calculator || fields.Type === 'DamageEntity' || NAMES_DAMAGE.test(missingParent);
    const lacksTime = calculator?.Type === 'Dps' && fields.RunTime === undefined;
    if (dealsDamage && (!calculator?.BaseDamage || lacksTime)) return unknownMove(missingParent);
  }
  if (!calculator) return undefined;
  const unknown = scope.unknownDamage(calculator.BaseDamage);
  if (unknown) return { damage: {}, unknown };
  if (missingParent !== undefined) scope.gap(WITHOUT_PARENT);

  const override = (part: { DamageCalculator?: Calculator; DamageEffects?: DamageEffects }): MoveOverride =>
    stated({ ...toDamage(part.DamageCalculator, link, scope), impact: toImpact(part.DamageEffects) });
  const { damage = {}, spread, ...scaling } = override({ ...fields, DamageCalculator: calculator });
  const head = fields.TargetedDamage?.get('Head');
  const data: MoveData = {
    ...scaling,
    head: head && override(head),
    angled: fields.AngledDamage?.map((part) => ({
      ...override(part),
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
  const effects = scope.needAll('effect', effectsWith(link, list));
  return stated({ damage, spread, effects, data: stated(data), caveat: scope.caveat });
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
    damage: scope.byCause(BaseDamage, (amount) => amount * scale),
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
