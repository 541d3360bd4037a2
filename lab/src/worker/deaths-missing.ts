import type { Loose, Message, Rules } from '../../../src/engine/index.ts';

const VARIANT = /\.(player|item)$/;

/**
 * The key that a pack has to add for this death, as `scathe check` names it. `isOwn` says whether the pack brought the
 * cause, since the games themselves lack some texts.
 */
export function missingKey(
  rules: Rules,
  builtIn: Rules,
  message: Message,
  isOwn: boolean,
  effect?: string,
): string | null {
  const { key, args } = message;
  const stem = key.replace(VARIANT, '');
  if (isOwn && !builtIn.hasMessage(stem) && !rules.hasMessage(key)) {
    if (!rules.hasMessage(stem)) return stem;
    // A text that names an attacker is for deaths that have one, and only those can name an item.
    const namesAttacker = rules.segments({ key: stem, args }).some(({ arg }) => arg === 'attacker');
    return key.endsWith(namesAttacker ? '.item' : '.player') ? key : null;
  }
  // Hytale has one sentence for every cause, and a pack supplies the noun in it.
  const noun = typeof args.cause === 'object' ? args.cause.key : undefined;
  const isOwnNoun = isOwn || (effect !== undefined && noun === (rules.effects.get(effect)?.data as Loose)?.deathKey);
  if (noun === undefined || !isOwnNoun || rules.hasMessage(noun)) return null;
  return rules.segments(message).some(({ arg }) => arg === 'cause') ? noun.replace(/^server\./, '') : null;
}

/** The key of a word that stands in English in a sentence of another language, as a pack's noun for its cause may. */
export function untranslatedKey(rules: Rules, message: Message, locale: string): string | null {
  const language = (each: string): string | undefined => each.split('-')[0];
  const has = (key: string): boolean =>
    [...rules.messages].some(([each, table]) => language(each) === language(locale) && table.has(key));
  if (!has(message.key)) return null;
  const words = rules.segments(message, locale).map(({ arg = '' }) => message.args[arg]);
  const keys = words.flatMap((word) => (typeof word === 'object' && word.key) || []);
  return keys.find((key) => rules.hasMessage(key) && !has(key))?.replace(/^server\./, '') ?? null;
}
