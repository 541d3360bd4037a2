import { describeUnknown, type IdKind, type Rules } from '../../engine/index.ts';

/** The words that may stand in one place of a file. */
export interface Naming {
  readonly noun: string;
  /** The word as the rules spell it. */
  find(text: string): string | undefined;
  known(): Iterable<string>;
  /** What to do about an unknown word that is like none of them. */
  readonly remedy?: string;
}

/** Matches whatever the letter case, unless that leaves two to choose from. */
export function anyOf(noun: string, words: readonly string[], optionalPrefix: string = ''): Naming {
  const loosen = (text: string): string => {
    const lower = text.toLowerCase();
    return lower.startsWith(optionalPrefix) ? lower.slice(optionalPrefix.length) : lower;
  };
  const exact = new Set(words);
  const loose = new Map<string, string | undefined>();
  for (const word of exact) loose.set(loosen(word), loose.has(loosen(word)) ? undefined : word);
  return { noun, find: (text) => (exact.has(text) ? text : loose.get(loosen(text))), known: () => words };
}

export const ID_KINDS: readonly IdKind[] = ['stat', 'cause', 'effect', 'item', 'enchantment', 'species'];

/** Where the rules, and a scenario's `content`, keep ids of this kind. */
export function tableOf(kind: IdKind): `${Exclude<IdKind, 'species'>}s` | 'species' {
  return kind === 'species' ? kind : `${kind}s`;
}

/** The ids of the rules, and those that a scenario's `content` is about to add. */
export function idsOf(rules: Rules, kind: IdKind, declared: readonly string[] = []): Naming {
  const added = anyOf(kind, declared, rules.settings.optionalPrefix);
  return {
    noun: kind,
    find: (text) => rules.find(kind, text) ?? added.find(text),
    known: () => [...rules[tableOf(kind)].keys(), ...declared],
    remedy: 'List the pack that defines it under "packs", or define it under "content".',
  };
}

/** As `naming`, but any other word stands for itself. */
export function orAnyWord(naming: Naming): Naming {
  return { ...naming, find: (text) => naming.find(text) ?? text };
}

export function describeUnknownWord({ noun, known, remedy }: Naming, text: string): string {
  const message = describeUnknown(noun, text, known());
  return remedy === undefined || message.endsWith('?') ? message : `${message} ${remedy}`;
}
