import { type Message, openWorld, type Rules, type SourceOptions } from '../../../src/engine/index.ts';
import { addedTo } from '../../../src/sim/compare/catalog.ts';
import { missingKey, untranslatedKey } from './deaths-missing.ts';
import { withSharedApart } from './deaths-shared.ts';
import type { Setting } from './prepare.ts';
import type { DeathGroup, DeathLine, Deaths } from './types.ts';

type Source = SourceOptions & { cause?: string };
type Situation = readonly [when: string, source: Source, earlierHit?: boolean];

const ENGLISH = 'en-us';
const KILLER = { id: 'killer', kind: 'player', name: 'Brom' };
const ARGS = {
  victim: 'Ada',
  attacker: KILLER.name,
  killer: KILLER.name,
  direct: 'Arrow',
  weapon: 'Oathkeeper',
  cause: 'Fire',
  effect: 'Burn',
  command: 'kill',
  environment: 'lava',
};

/** Kills a player by each cause in each situation, so the rules themselves choose every message. */
export function deathsOf({ rules, base, builtIn, locale: own }: Setting, wanted: string | null): Deaths {
  const locales = [...rules.messages.keys()].sort();
  const asked = [wanted, own.toLowerCase().replace('_', '-')];
  const locale = asked.find((each) => each !== null && locales.includes(each)) ?? ENGLISH;
  const situations = situationsFor(rules);
  const reached = new Set<string>();

  const ownCauses = addedTo(builtIn.causes, rules.causes.values()).filter(({ id }) => !builtIn.causes.has(id));

  function group(title: string, fromPack: boolean, source: Source): DeathGroup {
    const isOwn = ownCauses.some(({ id, def }) => id === source.cause && def.name === undefined);
    const lines = new Map<string, DeathLine[]>();
    for (const [when, more, earlierHit] of situations) {
      const chosen = kill(rules, { ...source, ...more }, earlierHit);
      if (chosen === undefined) continue;
      const message = { ...chosen, key: keyInUse(rules, chosen, locale) };
      const missing = missingKey(rules, builtIn, chosen, isOwn, fromPack ? (source.effect ?? undefined) : undefined);
      const foreign = missing === null ? untranslatedKey(rules, message, locale) : null;
      const key = missing ?? foreign ?? message.key;
      const marked = (line: DeathLine): DeathLine => ({ ...line, key, isMissing: (missing ?? foreign) !== null });
      if (!lines.has(key)) lines.set(key, linesOf(rules, message, when, locale).map(marked));
      reached.add(message.key);
    }
    return { title, fromPack, lines: [...lines.values()].flat() };
  }

  const added = new Set<object>([
    ...addedTo(base?.causes, rules.causes.values()),
    ...addedTo(base?.effects, rules.effects.values()),
  ]);
  const groups = [
    ...Array.from(rules.causes.values(), (cause) => group(cause.id, added.has(cause), { cause: cause.id })),
    ...[...rules.effects.values()].flatMap((effect) =>
      Object.keys(effect.def.pulse?.damage ?? {})
        .slice(0, 1)
        .map((cause) => group(`${effect.id} (effect)`, added.has(effect), { cause, effect: effect.id })),
    ),
  ].sort((one, other) => Number(other.fromPack) - Number(one.fromPack));
  const others = otherKeys(rules, reached).flatMap((key) => linesOf(rules, { key, args: ARGS }, '', locale));
  return {
    locale,
    locales,
    groups: [...withSharedApart(groups), { title: 'Other wordings', fromPack: false, lines: others }],
  };
}

function situationsFor(rules: Rules): Situation[] {
  const [item] = rules.items.keys();
  const weapon = item === undefined ? null : { item, name: ARGS.weapon };
  return [
    ['On its own', {}],
    ['By an attacker', { attacker: KILLER.id }],
    ['With a named weapon', { attacker: KILLER.id, weapon }],
    ['By a projectile', { attacker: KILLER.id, direct: { species: ARGS.direct } }],
    ['By a stray projectile', { direct: { species: ARGS.direct } }],
    ['During a fight', {}, true],
    ['By their own hand', { attacker: 'victim' }],
    ['By the world', { environment: ARGS.environment }],
    ['By a command', { command: ARGS.command }],
    ["By someone's command", { attacker: KILLER.id, command: ARGS.command }],
  ];
}

function kill(rules: Rules, source: Source, earlierHit: boolean = false): Message | undefined {
  const world = openWorld({ rules, seed: 0 });
  const victim = world.spawn({ id: 'victim', kind: 'player', name: ARGS.victim });
  // A mob, which rules without PvP let through.
  const attacker = world.spawn({ ...KILLER, kind: earlierHit ? 'mob' : 'player' });
  if (source.weapon) world.equip(attacker, 'mainhand', source.weapon);
  if (earlierHit) world.damage(victim, { amount: 1, attacker });
  return world.kill(victim, source)?.message;
}

/** The message's own key, or the fallback that a reader would get. */
function keyInUse(rules: Rules, message: Message, locale: string): string {
  const isWorded = (key: string): boolean => rules.format({ ...message, key, fallbacks: [] }, locale) !== key;
  return [message.key, ...(message.fallbacks ?? [])].find(isWorded) ?? message.key;
}

/** One line for each wording that the dice may pick. */
function linesOf(rules: Rules, message: Message, when: string, locale: string): DeathLine[] {
  const wordings = rules.messages.get(locale)?.get(message.key) ?? rules.messages.get(ENGLISH)?.get(message.key);
  const count = wordings?.length ?? 1;
  return Array.from({ length: count }, (_, at) => {
    const variant = { ...message, variant: (at + 0.5) / count };
    const untranslated = !locale.startsWith('en') && rules.format(variant, locale) === rules.format(variant, ENGLISH);
    const segments = rules.segments(variant, locale).map(({ text, arg }) => ({ text, arg }));
    return { when, key: message.key, segments, untranslated, isMissing: false };
  });
}

/** Those that need more than a cause and a source, such as a fall from a ladder, or that no cause uses. */
function otherKeys(rules: Rules, reached: ReadonlySet<string>): string[] {
  const keys = [...rules.messages.values()].flatMap((table) =>
    [...table].flatMap(([key, [first]]) => (key.startsWith('death') || first?.includes('{victim}') ? key : [])),
  );
  return [...new Set(keys)].filter((key) => !reached.has(key));
}
