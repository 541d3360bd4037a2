import {
  describeUnknown,
  type ItemSpec,
  openWorld,
  type Rules,
  ScatheError,
  type SpawnOptions,
} from '../engine/index.ts';
import { NOT_PLAYED } from '../packs/game-reader.ts';
import { withItems } from '../packs/index.ts';
import { findGearSets, findWeapons, type GearSet, type Weapon } from '../sim/browser.ts';
import { dress, NO_ARMOR } from '../sim/compare/gear-sets.ts';
import { hasAttack } from '../sim/compare/mobs.ts';
import { itemId, usualWeapons } from '../sim/compare/weapons.ts';
import { splitOutside } from './words/range.ts';

type Levels = Record<string, number>;

export interface Choices {
  sets?: string[];
  set?: string[];
  weapons?: string[];
  armorEnchant?: Levels;
  weaponEnchant?: Levels;
  block?: string;
  species?: string;
  level?: number;
  locale?: string;
}

const isTyped = (word: string): boolean => /^[\w.:/-]+[[{]/.test(word);

/** Declares the items that are written as a player types them. */
export function withTypedChoices(rules: Rules, { weapons = [], set = [], block }: Choices): Rules {
  const pieces = set.flatMap((each) => splitOutside(each, '+')).map((piece) => piece.trim());
  const typed = [...weapons, ...pieces, block ?? ''].filter(isTyped);
  return typed.length === 0 ? rules : withItems(rules, typed);
}

/** Words look among the built-in items too, so that a pack's gear can be set beside them. */
export function chooseSets(rules: Rules, base: Rules | undefined, choices: Choices): GearSet[] {
  const { sets: words, set: own = [], armorEnchant, locale } = choices;
  const found = findGearSets(rules, { base: words ? undefined : base, locale });
  const idsOf = ({ equipment }: GearSet): string[] => Object.values(equipment).map(itemId);
  const picked = words?.flatMap((word) => matching('gear set', word, found, idsOf)) ?? (own.length > 0 ? [] : found);
  const sets = [...new Set(picked), ...own.map((pieces) => ownSet(rules, pieces))];
  const dressed = sets.map(({ name, equipment }) => ({
    name,
    equipment: Object.fromEntries(
      Object.entries(equipment).map(([slot, piece]) => [slot, enchanted(rules, piece, armorEnchant)]),
    ),
  }));
  return [NO_ARMOR, ...dressed];
}

export function chooseWeapons(rules: Rules, base: Rules | undefined, choices: Choices): Weapon[] {
  const { weapons: words, weaponEnchant, locale } = choices;
  const found = words
    ? findWeapons(rules, { locale }).filter(({ item = '' }) => !isTyped(itemId(item)))
    : usualWeapons(rules, { base, locale });
  const idsOf = ({ item }: Weapon): string[] => (item === undefined ? [] : [itemId(item)]);
  const picked =
    words?.flatMap(
      (word) => typedWeapon(rules, word) ?? mobNamed(rules, word) ?? matching('weapon', word, found, idsOf),
    ) ?? found;
  return [...new Set(picked)].map((weapon) => ({
    ...weapon,
    item: weapon.item && enchanted(rules, weapon.item, weaponEnchant),
  }));
}

export function chooseDefender(rules: Rules, { block }: Choices): SpawnOptions {
  if (block === undefined) return {};
  if (!Object.hasOwn(rules.stateFields, 'blocking')) throw new ScatheError('these rules have no blocking.');
  const item = rules.id('item', block);
  return { state: { blocking: true }, equipment: { [slotOf(rules, item)]: item } };
}

export function choosePlayer(rules: Rules, { species, level }: Choices): SpawnOptions {
  const player = species === undefined ? {} : { species: rules.id('species', species) };
  if (level === undefined) return player;
  const stat = rules.find('stat', 'level');
  if (stat === undefined) throw new ScatheError('these rules have no stat named "level". Leave out --level.');
  const sample = openWorld({ rules }).spawn(player);
  const [min, max] = [sample.min(stat), sample.max(stat)];
  if (level < min || level > max) throw new ScatheError(`--level must be from ${min} to ${max}, not ${level}.`);
  return { ...player, stats: { [stat]: level } };
}

function slotOf(rules: Rules, item: string): string {
  return rules.items.get(item)?.slot ?? 'mainhand';
}

function typedWeapon(rules: Rules, word: string): Weapon | undefined {
  const item = isTyped(word) ? rules.items.get(word) : undefined;
  return item && { name: item.name, item: item.id };
}

function mobNamed(rules: Rules, word: string): Weapon | undefined {
  const named = [...rules.species.values()].find(({ name }) => name.toLowerCase() === word.toLowerCase());
  const species = rules.species.get(rules.find('species', word) ?? '') ?? named;
  return species && hasAttack(rules, species) ? { name: species.name, species: species.id } : undefined;
}

/** A word has to start a word of the name or of an id, so that `axe` does not bring in the pickaxes. */
function matching<Entry extends { name: string }>(
  kind: string,
  word: string,
  entries: readonly Entry[],
  idsOf: (entry: Entry) => string[],
): Entry[] {
  const spaced = (text: string): string => ` ${text.toLowerCase().replace(/[\s_:]+/g, ' ')}`;
  const found = entries.filter((entry) =>
    [entry.name, ...idsOf(entry)].some((text) => spaced(text).includes(spaced(word))),
  );
  if (found.length > 0) return found;
  const words = new Set(entries.flatMap(({ name }) => name.split(/[\s_:]+/)));
  throw new ScatheError(describeUnknown(kind, word, words));
}

function ownSet(rules: Rules, pieces: string): GearSet {
  const items = splitOutside(pieces, '+').flatMap((piece) => rules.items.get(rules.id('item', piece.trim())) ?? []);
  const { equipment, spare } = dress(items);
  if (spare[0] !== undefined) {
    const room = spare[0].slots.length;
    const slots = `${room === 1 ? 'two' : `more than ${room}`} items for the ${spare[0].slots.join(' and ')} slot`;
    throw new ScatheError(
      room === 1 ? `a gear set has ${slots}. Keep one.` : `a gear set has ${slots}s. Keep ${room}.`,
    );
  }
  return { name: pieces, equipment };
}

/** The rules take any enchantment on any item, as commands do, but a player has Feather Falling on boots alone. */
function enchanted(rules: Rules, spec: ItemSpec, levels: Levels = {}): ItemSpec {
  const item = itemId(spec);
  const fitting = Object.entries(levels)
    .map(([name, level]) => [rules.id('enchantment', name), level] as const)
    .filter(([id]) => !id.endsWith('feather_falling') || slotOf(rules, item) === 'feet');
  for (const [id] of fitting) {
    const { tags, def } = rules.enchantments.get(id) ?? {};
    if (tags?.has(NOT_PLAYED)) throw new ScatheError(`${def?.caveat} Leave it out of the comparison.`);
  }
  return fitting.length === 0 ? item : { item, enchantments: Object.fromEntries(fitting) };
}
