import type {
  ActiveEffect,
  Actor,
  Death,
  Entity,
  HealResult,
  HitResult,
  ItemStack,
  Loose,
  Message,
  Rules,
  Source,
} from '../../engine/index.ts';
import { isEntity, isStack, withoutBlanks } from '../record/plain.ts';
import { isTable } from '../source/parse.ts';
import type {
  DeathReport,
  EffectReport,
  EntityReport,
  HealReport,
  HitReport,
  Reading,
  SourceReport,
  StackReport,
} from './types.ts';

const idOf = (actor: Actor | null): string | null => actor?.id ?? null;

export function readingOf(entity: Entity, stat: string): Reading {
  return { value: entity.value(stat), min: entity.min(stat), max: entity.max(stat) };
}

export function healthOf(entity: Entity): Reading {
  return readingOf(entity, entity.world.rules.settings.health);
}

function describeStack({ item, count, durability, modifiers, resistances }: ItemStack): StackReport {
  return { item, count, durability, ...withoutBlanks({ modifiers, resistances }) };
}

function describeSource(source: Source & Pick<HitResult, 'target' | 'cause'>): SourceReport {
  const { target, cause, attacker, direct, weapon, environment, command, effect, ability } = source;
  return {
    target: target.id,
    cause,
    attacker: idOf(attacker),
    direct: idOf(direct),
    weapon: weapon?.item ?? null,
    environment,
    command,
    effect,
    ability,
  };
}

export function describeHit(hit: HitResult): HitReport {
  const { raw, dealt, overkill, absorbed, rescued, outcome, cancelledBy, attack, healthAfter } = hit;
  const health = healthOf(hit.target);
  return Object.assign(describeSource(hit), {
    move: attack?.name ?? null,
    raw,
    dealt,
    overkill,
    absorbed,
    rescued,
    outcome,
    cancelledBy,
    marks: { ...hit.marks },
    steps: hit.steps.map(({ name, before, after }) => ({ name, before, after })),
    health: { value: cancelledBy === 'despawned' ? health.min : healthAfter, min: health.min, max: health.max },
  });
}

export function describeHeal(heal: HealResult): HealReport {
  const { target, source, reason, effect, ability, raw, healed, steps, healthAfter } = heal;
  const health = { ...healthOf(target), value: healthAfter };
  return {
    target: target.id,
    source: idOf(source),
    reason,
    effect,
    ability,
    raw,
    healed,
    marks: { ...heal.marks },
    steps,
    health,
  };
}

export function describeDeath(death: Death, locale: string): DeathReport {
  const { world } = death.target;
  return {
    ...describeSource(death),
    killer: idOf(death.killer),
    assists: death.assists.map(({ id }) => id),
    key: death.message.key,
    text: world.format(death.message, locale),
    shares: death.shares.map(({ actor, dealt, share }) => ({ id: actor.id, dealt, share })),
    recap: death.recap.map(({ cause, attacker, ability, dealt, secondsAgo }) => ({
      cause,
      attacker: idOf(attacker),
      ability,
      dealt,
      secondsAgo,
    })),
    drops: death.drops.map(describeStack),
    loot: death.loot.map(describeStack),
    worn: death.worn,
    showScreen: death.showScreen,
    data: describeAnything(death.data, (message) => world.format(message, locale)),
  };
}

export function describeEffect(effect: ActiveEffect): EffectReport {
  const { id, level, magnitude, absorbLeft, aura, data, stacks, source } = effect;
  const [secondsLeft = null, turnsLeft = null] = [effect.secondsLeft, effect.turnsLeft].map((left) =>
    left === Infinity ? null : left,
  );
  return {
    id,
    level,
    magnitude,
    absorbLeft,
    aura,
    data,
    secondsLeft,
    turnsLeft,
    counter: stacks,
    source: idOf(source),
  };
}

function displayName(rules: Rules, entity: Entity, locale: string): string {
  const { text, key } = rules.nameOf(entity);
  if (entity.name !== null) return text;
  // A species does not tell two of a kind apart, so the scenario's own id serves, unless it is only a number.
  if (!entity.id.startsWith('#')) return entity.id;
  return `${key !== undefined && rules.hasMessage(key, locale) ? rules.format({ key, args: {} }, locale) : text} ${entity.id}`;
}

export function describeEntity(entity: Entity, locale: string): EntityReport {
  const { rules } = entity.world;
  const worn = Object.entries(entity.equipment).flatMap(([slot, stack]) =>
    stack ? [[slot, describeStack(stack)]] : [],
  );
  return {
    kind: entity.kind,
    name: displayName(rules, entity, locale),
    team: entity.team,
    owner: idOf(entity.owner),
    alive: entity.alive,
    present: entity.present,
    health: healthOf(entity),
    stats: Object.fromEntries(Array.from(rules.stats.keys(), (stat) => [stat, readingOf(entity, stat)])),
    effects: entity.effects.map(describeEffect),
    equipment: Object.fromEntries(worn),
    inventory: entity.inventory.map(describeStack),
  };
}

/** Any event as JSON, with an id for each entity and a `text` in each message. */
export function describeAnything(event: unknown, format: (message: Message) => string): Loose {
  function replace(this: Loose, key: string, value: unknown): unknown {
    const original = this[key];
    // An actor that is only a record, or has left, goes by its id too.
    if (isEntity(original) || (typeof original?.id === 'string' && 'died' in original)) return original.id;
    if (typeof original?.key === 'string' && isTable(original.args)) return { ...original, text: format(original) };
    return isStack(original) ? describeStack(original) : value;
  }
  return JSON.parse(JSON.stringify(event, replace) ?? 'null');
}
