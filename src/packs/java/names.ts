import { plainText } from '../../engine/index.ts';
import { parseSnbt, SnbtError } from '../../rules/java/components/snbt.ts';
import { titleOf } from '../../rules/minecraft/items.ts';
import { isTable } from './document.ts';
import { splitTemplate } from './template.ts';

export interface Name {
  readonly text: string;
  /** The key that translates the whole of it. */
  readonly key?: string;
  /** What an id is made from. It does not change with a translation. */
  readonly stem: string;
}

export type Translate = (key: string) => string | undefined;

const MOST_PIECES = 500;

/** Through 1.21.4, a name is JSON inside a string. The game takes it with single quotes or none, as SNBT has them. */
function unwrapped(component: unknown): unknown {
  if (typeof component !== 'string' || !/^\s*["[{]/.test(component)) return component;
  try {
    return JSON.parse(component);
  } catch {
    // "[Rare]" would be a list of one word.
    return component.includes(':') ? loosely(component) : component;
  }
}

function loosely(text: string): unknown {
  try {
    const { value } = parseSnbt(text);
    return [value].flat().some(isTable) ? value : text;
  } catch (error) {
    if (error instanceof SnbtError) return text;
    throw error;
  }
}

const KIND_OF_GEAR = /^(?:helmet|chestplate|leggings|boots|sword|axe|pickaxe|shovel|hoe|spear|bow|crossbow|shield)$/;

/** `item.my.ice_axe.name` is `ice_axe`, `boss.lich.2` is `lich_2`, and `item.my.ice_armor.boots` is `ice_boots`. */
function stemOfKey(key: string): string {
  const parts = key.split('.').filter((part) => !/^(?:name|title|display_name)$/.test(part));
  const last = Math.max(
    0,
    parts.findLastIndex((part) => /\D/.test(part)),
  );
  // The first two parts are a kind and a namespace.
  const suit = last > 2 && KIND_OF_GEAR.test(parts[last] ?? '') ? parts[last - 1]?.replace(/_armou?r$/, '') : undefined;
  return [suit ?? [], parts.slice(last)].flat().join('_');
}

const wordsOfKey = (key: string): string => (key.includes(' ') ? key : titleOf(stemOfKey(key)));

/** The words of a text component. Undefined if it has none. `lastResort` words a key with no text and no fallback. */
export function nameFrom(
  component: unknown,
  translate: Translate,
  lastResort: (key: string) => string = wordsOfKey,
): Name | undefined {
  let budget = MOST_PIECES;
  function piecesOf(each: unknown): Name[] {
    if (budget-- <= 0) return [];
    if (typeof each === 'string') return [{ text: each, stem: each }];
    if (Array.isArray(each)) return each.flatMap(piecesOf);
    if (!isTable(each)) return [];
    const { translate: key, fallback, extra } = each;
    if (typeof key !== 'string') return piecesOf([each.text, extra]);
    const template = translate(key) ?? (typeof fallback === 'string' ? fallback : lastResort(key));
    const parts = splitTemplate(template).map((part) =>
      typeof part === 'string' ? part : joined(piecesOf(each.with?.[part - 1]), 'text'),
    );
    const stem = [stemOfKey(key), joined(piecesOf(each.with), 'stem')].join(' ');
    return [{ text: parts.join(''), stem, key: each.with ? undefined : key }, ...piecesOf(extra)];
  }
  const pieces = piecesOf(unwrapped(component)).filter(({ text }) => text !== '');
  // Packs draw icons with letters of private use.
  const text = plainText(joined(pieces, 'text').replace(/\p{Co}/gu, '')).trim();
  return text === ''
    ? undefined
    : { text, stem: plainText(joined(pieces, 'stem')), key: pieces.length === 1 ? pieces[0]?.key : undefined };
}

const joined = (pieces: readonly Name[], field: 'text' | 'stem'): string =>
  pieces.map((piece) => piece[field]).join('');

/** Empty for a name with no Latin letter or digit. */
export function slugOf(stem: string): string {
  const bare = stem.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return (bare.toLowerCase().match(/[a-z0-9]+/g) ?? []).join('_');
}
