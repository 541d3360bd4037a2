import {
  describeUnknown,
  type ItemSpec,
  openWorld,
  type Rules,
  ScatheError,
  type Slot,
  type SpawnOptions,
} from '../engine/index.ts';
import { findGearSets, findWeapons, type GearSet, type Weapon } from '../sim/browser.ts';
import { NO_ARMOR } from '../sim/compare/gear-sets.ts';
import { itemId } from '../sim/compare/weapons.ts';

type Levels = Record<string, number>;

export interface Choices {
  sets?: string[];
  set?: string[];
  weapons?: string[];
  armorEnchant?: Levels;
  weaponEnchant?: Levels;
  block?: string;
  locale?: string;
}

/** Words look among the built-in items too, so that a pack's gear can be set beside them. */
export function chooseSets(rules: Rules, base: Rules | undefined, choices: Choices): GearSet[] {
  const { sets: words, set: own = [], armorEnchant, locale } = choices;
  const found = findGearSets(rules, { base: words ? undefined : base, locale });
  const idsOf = ({ equipment }: GearSet): string[] => Object.values(equipment).map(itemId);
  const picked = words?.flatMap((word) => matching('gear set', word, found, idsOf)) ?? (own.length > 0 ? [] : found);
  const sets = [...new Set(picked), ...own.map((pieces) => ownSet(rules, pieces))];
  const enchant = enchanter(rules, armorEnchant, sets.flatMap(idsOf));
  const enchanted = sets.map(({ name, equipment }) => ({
    name,
    equipment: Object.fromEntries(Object.entries(equipment).map(([slot, piece]) => [slot, enchant(itemId(piece))])),
  }));
  return [NO_ARMOR, ...enchanted];
}

export function chooseWeapons(rules: Rules, base: Rules | undefined, choices: Choices): Weapon[] {
  const { weapons: words, weaponEnchant, locale } = choices;
  const found = findWeapons(rules, { base: words ? undefined : base, locale });
  const idsOf = ({ item }: Weapon): string[] => (item === undefined ? [] : [itemId(item)]);
  const picked = words?.flatMap((word) => mobNamed(rules, word) ?? matching('weapon', word, found, idsOf)) ?? found;
  const enchant = enchanter(rules, weaponEnchant, picked.flatMap(idsOf));
  return [...new Set(picked)].map((weapon) => ({ ...weapon, item: weapon.item && enchant(itemId(weapon.item)) }));
}

export function chooseDefender(rules: Rules, { block }: Choices): SpawnOptions {
  if (block === undefined) return {};
  if (!Object.hasOwn(rules.stateFields, 'blocking')) throw new ScatheError('these rules have no blocking.');
  const item = rules.id('item', block);
  return { state: { blocking: true }, equipment: { [slotOf(rules, item)]: item } };
}

function slotOf(rules: Rules, item: string): Slot {
  return rules.items.get(item)?.slot ?? 'mainhand';
}

function mobNamed(rules: Rules, word: string): Weapon | undefined {
  const species = rules.species.get(rules.find('species', word) ?? '');
  return species?.def.moves && { name: species.name, species: species.id };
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
  const equipment: Partial<Record<Slot, string>> = {};
  for (const piece of pieces.split('+')) {
    const item = rules.id('item', piece.trim());
    const slot = slotOf(rules, item);
    if (equipment[slot]) throw new ScatheError(`a gear set has two items for the ${slot} slot. Keep one.`);
    equipment[slot] = item;
  }
  return { name: pieces, equipment };
}

/** Each enchantment goes on the items that the rules let it go on. If there is none, their refusal is the error. */
function enchanter(rules: Rules, levels: Levels = {}, items: readonly string[]): (item: string) => ItemSpec {
  const wanted = Object.entries(levels).map(([name, level]) => {
    const id = rules.id('enchantment', name);
    const refusals = items.map((item) => refusalOf(rules, { item, enchantments: { [id]: level } }));
    if (refusals.length > 0 && !refusals.includes(null)) throw refusals[0];
    return { id, level, fitting: items.filter((_, index) => refusals[index] === null) };
  });
  return (item) => {
    const fitting = wanted.filter((each) => each.fitting.includes(item)).map(({ id, level }) => [id, level]);
    return fitting.length === 0 ? item : { item, enchantments: Object.fromEntries(fitting) };
  };
}

function refusalOf(rules: Rules, stack: ItemSpec): unknown {
  try {
    openWorld({ rules }).spawn({ inventory: [stack] });
    return null;
  } catch (error) {
    return error;
  }
}
