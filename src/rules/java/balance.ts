// What the balance tools need to know of the game.
import type { Enchantment, EnchantmentTrial, Entity, Rules, Swing } from '../../engine/index.ts';
import { enchantedValue } from './enchantments/run.ts';
import { shortId } from './ids.ts';
import { SLOT_GROUPS } from './slots.ts';

/** For this long after a hit, the same hit does nothing. */
const WINDOW_SECONDS = 0.5;
const SLOWEST_SECONDS = 60;

/** Fully charged. A bow is for shooting, and a trident, which would have to be fetched, for striking. */
export function usualSwing(fighter: Entity): Swing | null {
  const moves = Object.entries(fighter.world.moves(fighter));
  const [move, { data = {} } = {}] = moves.find(([, { data }]) => /bow$/.test(data?.shoots)) ?? moves[0] ?? [];
  if (fighter.kind === 'mob') return mobSwing(fighter, move, Boolean(data.shoots || data.jab));
  const drawn = data.seconds ?? 1;
  const loaded = data.shoots === 'crossbow' ? enchantedValue(fighter, 'crossbow_charge_time', drawn) : drawn;
  const seconds = Math.max(WINDOW_SECONDS, data.shoots ? loaded : 1 / fighter.value('attack_speed'));
  return seconds > SLOWEST_SECONDS ? { move, unknown: 'its attack speed is next to nothing.' } : { move, seconds };
}

/** A mob keeps its own pace, whatever its weapon's speed. That of a shot or a spear is not known. */
function mobSwing(mob: Entity, move: string | undefined, isRanged: boolean): Swing | null {
  const species = mob.world.rules.species.get(mob.species ?? '');
  const attribute = species?.def.stats?.attack_damage;
  const isArmed = (typeof attribute === 'object' ? attribute.max : attribute) || species?.def.moves !== undefined;
  if (!isArmed || (species?.data.strikes === false && !isRanged)) return null;
  const throws = mob.equipment.mainhand?.type.def.moves?.throw !== undefined;
  const seconds = isRanged || throws ? undefined : species?.data.swingSeconds;
  return seconds
    ? { move, seconds }
    : { move, unknown: "it is in the game's code, as are any shots, spells or blasts." };
}

/** The first that an enchantment is made for bears it. */
// biome-ignore format: one list
const WEAPONS = ['iron_sword', 'iron_axe', 'bow', 'crossbow', 'trident', 'mace', 'iron_spear', 'iron_pickaxe', 'iron_hoe', 'iron_shovel'];
const SUIT = {
  head: 'iron_helmet',
  chest: 'iron_chestplate',
  legs: 'iron_leggings',
  feet: 'iron_boots',
  offhand: 'shield',
};

/** At its `max_level`, on each piece of an iron outfit that it is made for and works in. */
export function enchantmentTrial({ data, def }: Enchantment, rules: Rules): EnchantmentTrial {
  const slots = [data.slots ?? 'mainhand'].flat().flatMap((group: string) => SLOT_GROUPS[group] ?? []);
  const supported: string[] = [data.supported_items ?? []].flat().map((each) => shortId(String(each)));
  const takes = (item: string): boolean =>
    supported.some((each) => each === item || (each.startsWith('#') && rules.items.get(item)?.hasTag(each.slice(1))));
  const equipment = { mainhand: WEAPONS.find(takes) ?? 'iron_sword', ...SUIT };
  const working = Object.entries(equipment).filter(([slot]) => slots.includes(slot));
  const madeFor = working.filter(([, item]) => takes(item));
  return {
    level: Math.min(255, Math.max(1, Math.trunc(Number(data.max_level ?? def.maxLevel)) || 1)),
    equipment,
    on: (madeFor.length > 0 ? madeFor : working.slice(0, 1)).map(([slot]) => slot),
  };
}
