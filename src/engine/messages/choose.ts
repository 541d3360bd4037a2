import type { Core } from '../core.ts';
import type { Death } from '../death/death.ts';
import type { Actor } from '../entities/actor.ts';
import type { ItemStack } from '../equipment/item.ts';
import type { Book } from '../rulebook/book.ts';
import type { Described, Loaded } from '../vocabulary.ts';
import { checkMessage } from './catalog.ts';
import type { Message, MessageArg, MessageName } from './message.ts';
import { plainText } from './plain-text.ts';
import type { Situation } from './wording.ts';

/** Always present, so that a player never sees a raw key. */
export const LAST_RESORT = { key: 'death.default', text: '{victim} died' } as const;

function nameOf({ name, def }: Loaded<Described<unknown>, unknown>): MessageName {
  return def.nameKey === undefined ? { text: name } : { text: name, key: def.nameKey };
}

/** Its own name, or else its species, or else its id. */
export function actorName(book: Book, { id, name, species }: Pick<Actor, 'id' | 'name' | 'species'>): MessageName {
  const type = name === null && species !== null ? book.species.find(species) : undefined;
  return type === undefined
    ? { text: plainText(name ?? species ?? id), id: plainText(id) }
    : { ...nameOf(type), id: plainText(id) };
}

export function itemName(stack: ItemStack): MessageName {
  return stack.name === null ? nameOf(stack.type) : { text: plainText(stack.name) };
}

function argumentsOf(book: Book, death: Death): Record<string, MessageArg> {
  const { target, attacker, direct, killer, weapon, effect, command, environment } = death;
  const args: Record<string, MessageArg> = {
    victim: actorName(book, target),
    cause: nameOf(book.causes.get(death.cause)),
  };
  const blamed = attacker ?? direct;
  if (blamed !== null) args.attacker = actorName(book, blamed);
  if (direct !== null) args.direct = actorName(book, direct);
  if (killer !== null) args.killer = actorName(book, killer);
  if (weapon !== null) args.weapon = itemName(weapon);
  if (effect !== null) args.effect = nameOf(book.effects.get(effect));
  if (command !== null) args.command = plainText(command);
  if (environment !== null) args.environment = plainText(environment);
  return args;
}

function situationsOf({ target, attacker, direct, killer, command, environment }: Death): Situation[] {
  const situations: Situation[] = [];
  if (attacker?.id === target.id) situations.push('self');
  if (attacker !== null) situations.push('attacker');
  if (direct !== null && command === null) situations.push('direct', 'attacker');
  if (killer !== null) situations.push('killer');
  if (command !== null) situations.push('command');
  if (environment !== null) situations.push('environment');
  return [...situations, 'default'];
}

/** The effect's wording, then the cause's and its ancestors', then the rule set's. */
export function chooseDeathMessage(core: Core, death: Death): Message {
  const { book } = core;
  const args = argumentsOf(book, death);
  const situations = situationsOf(death);
  const wordings = book.causes.get(death.cause).lineage.map((cause) => book.causeKeys.get(cause));
  if (death.effect !== null) wordings.unshift(book.effectKeys.get(death.effect));
  const keys: string[] = [];
  for (const wording of [...wordings, book.settings.deathMessage, { default: LAST_RESORT.key }]) {
    for (const situation of situations) {
      const key = wording?.[situation];
      if (key !== undefined && !keys.includes(key) && book.catalog.canUse(key, args)) keys.push(key);
    }
  }
  let message: Message = { key: keys[0] ?? LAST_RESORT.key, args, fallbacks: keys.slice(1) };
  const { describeDeath } = book.settings;
  if (describeDeath !== null) {
    core.calls.apply(() => {
      message = checkMessage(describeDeath(death, message, core.world) ?? message);
    });
  }
  const varied = [message.key, ...(message.fallbacks ?? [])].some((key) => book.catalog.isVaried(key));
  return varied ? { ...message, variant: core.roll() } : message;
}
