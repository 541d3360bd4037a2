import type { EnchantmentDef, Loose } from '../../../engine/index.ts';
import { titleOf } from '../../minecraft/items.ts';
import type { Form, LevelBased } from '../enchantments/format.ts';

const linear = (base: number, step = base): Form => ({ type: 'linear', base, per_level_above_first: step });
const fraction = (numerator: Form, denominator: Form): Form => ({ type: 'fraction', numerator, denominator });
const add = (value: LevelBased): Form => ({ type: 'add', value });
const together = (...effects: Form[]): Form => ({ type: 'all_of', effects });
const wear = (amount: number): Form => ({ type: 'change_item_damage', amount });
const entry = (effect: object, ...requirements: object[]) =>
  requirements.length > 0 ? { effect, requirements } : { effect };
const adds = (value: LevelBased, ...requirements: object[]) => [entry(add(value), ...requirements)];

const not = (term: object) => ({ condition: 'inverted', term });
const is = (predicate: object, entity = 'this') => ({ condition: 'entity_properties', entity, predicate });
const source = (predicate: object) => ({ condition: 'damage_source_properties', predicate });
const against = (...tags: string[]) =>
  source({
    tags: [...tags.map((id) => ({ id, expected: true })), { id: 'bypasses_invulnerability', expected: false }],
  });

const IN_PERSON = source({ is_direct: true });
const BY_ARROW = is({ type: '#arrows' }, 'direct_attacker');
const ON_ARTHROPOD = is({ type: '#sensitive_to_bane_of_arthropods' });
const ON_ARMOR = { condition: 'match_tool', predicate: { items: '#enchantable/armor' } };

const protects = (points: number, ...tags: string[]) => ({ damage_protection: adds(linear(points), against(...tags)) });
const spares = (chance: Form, when: object) => entry({ type: 'remove_binomial', chance }, when);
const attribute = (id: string, amount: LevelBased, operation = 'add_value') => ({
  attributes: [{ id: `enchantment.${id}`, attribute: id, amount, operation }],
});
const afterAttack = (enchanted: string, affected: string, effect: Form, ...requirements: object[]) => ({
  post_attack: [{ enchanted, affected, ...entry(effect, ...requirements) }],
});

const SLOWS = { type: 'apply_mob_effect', to_apply: 'slowness', min_amplifier: 3, max_amplifier: 3 };
const PRICKS = { type: 'damage_entity', damage_type: 'thorns', min_damage: 1, max_damage: 5 };
const LEAPS = { type: 'apply_impulse', direction: [0, 0, 1], coordinate_scale: [1, 0, 1], magnitude: linear(0.458) };
const GUST = { type: 'lookup', values: [1.2, 1.75, 2.2], fallback: linear(1.5, 0.35) };

/** Where each works, and as much of what it does as concerns a fight. */
// biome-ignore format: one row a line
const ROWS: Readonly<Record<string, readonly [slot: string, effects: object]>> = {
  protection: ['armor', protects(1)],
  fire_protection: ['armor', { ...protects(2, 'is_fire'), ...attribute('burning_time', linear(-0.15), 'add_multiplied_base') }],
  feather_falling: ['armor', protects(3, 'is_fall')],
  blast_protection: ['armor', { ...protects(2, 'is_explosion'), ...attribute('explosion_knockback_resistance', linear(0.15)) }],
  projectile_protection: ['armor', protects(2, 'is_projectile')],
  respiration: ['head', attribute('oxygen_bonus', linear(1))],
  thorns: ['any', afterAttack('victim', 'attacker', together(PRICKS, wear(2)), { condition: 'random_chance', chance: { type: 'enchantment_level', amount: linear(0.15) } })],
  unbreaking: ['any', { item_damage: [spares(fraction(linear(2), linear(10, 5)), ON_ARMOR), spares(fraction(linear(1), linear(2, 1)), not(ON_ARMOR))] }],
  sharpness: ['mainhand', { damage: adds(linear(1, 0.5)) }],
  smite: ['mainhand', { damage: adds(linear(2.5), is({ type: '#sensitive_to_smite' })) }],
  bane_of_arthropods: ['mainhand', { damage: adds(linear(2.5), ON_ARTHROPOD), ...afterAttack('attacker', 'victim', { ...SLOWS, min_duration: 1.5, max_duration: linear(1.5, 0.5) }, ON_ARTHROPOD, IN_PERSON) }],
  knockback: ['mainhand', { knockback: adds(linear(1)) }],
  fire_aspect: ['mainhand', afterAttack('attacker', 'victim', { type: 'ignite', duration: linear(4) }, IN_PERSON)],
  looting: ['mainhand', {}],
  breach: ['mainhand', { armor_effectiveness: adds(linear(-0.15)) }],
  density: ['mainhand', { smash_damage_per_fallen_block: adds(linear(0.5)) }],
  impaling: ['mainhand', { damage: adds(linear(2.5), is({ type: '#sensitive_to_impaling' })) }],
  piercing: ['mainhand', { projectile_piercing: adds(linear(1)) }],
  aqua_affinity: ['head', {}],
  binding_curse: ['armor', { prevent_armor_change: {} }],
  depth_strider: ['feet', {}],
  efficiency: ['mainhand', {}],
  fortune: ['mainhand', {}],
  infinity: ['mainhand', { ammo_use: [entry({ type: 'set', value: 0 }, { condition: 'match_tool', predicate: { items: 'arrow' } })] }],
  loyalty: ['mainhand', { trident_return_acceleration: adds(linear(1)) }],
  luck_of_the_sea: ['mainhand', { fishing_luck_bonus: adds(linear(1)) }],
  lure: ['mainhand', { fishing_time_reduction: adds(linear(5)) }],
  mending: ['any', { repair_with_xp: [entry({ type: 'multiply', factor: 2 })] }],
  silk_touch: ['mainhand', { block_experience: [entry({ type: 'set', value: 0 })] }],
  soul_speed: ['feet', {}],
  swift_sneak: ['legs', {}],
  channeling: ['mainhand', afterAttack('attacker', 'victim', { type: 'summon_entity', entity: 'lightning_bolt' }, { condition: 'weather_check', thundering: true })],
  flame: ['mainhand', { projectile_spawned: [entry({ type: 'ignite', duration: 100 })] }],
  frost_walker: ['feet', { damage_immunity: [entry({}, against('burn_from_stepping'))] }],
  lunge: ['hand', { post_piercing_attack: [entry(together(wear(1), { type: 'apply_exhaustion', amount: linear(4) }, LEAPS), not(is({ vehicle: {} })), is({ flags: { is_fall_flying: false, is_in_water: false } }))] }],
  multishot: ['mainhand', { projectile_count: adds(linear(2)), projectile_spread: adds(linear(10)) }],
  power: ['mainhand', { damage: adds(linear(1, 0.5), BY_ARROW) }],
  punch: ['mainhand', { knockback: adds(linear(1), BY_ARROW) }],
  quick_charge: ['hand', { crossbow_charge_time: add(linear(-0.25)) }],
  riptide: ['hand', { trident_spin_attack_strength: add(linear(1.5, 0.75)) }],
  sweeping_edge: ['mainhand', attribute('sweeping_damage_ratio', fraction(linear(1), linear(2, 1)))],
  vanishing_curse: ['any', { prevent_equipment_drop: {} }],
  wind_burst: ['mainhand', afterAttack('attacker', 'attacker', { type: 'explode', radius: 3.5, knockback_multiplier: GUST }, is({ movement: { fall_distance: { min: 1.5 } }, flags: { is_flying: false } }, 'direct_attacker'))],
};

/** The `max_level` of each that can change a ranked figure, and the `#enchantable` tag of what it is made for. */
// biome-ignore format: one list
const MADE_FOR: Readonly<Record<string, readonly [level: number, tag: string]>> = {
  bane_of_arthropods: [5, 'weapon'], blast_protection: [4, 'armor'], breach: [4, 'mace'], density: [5, 'mace'],
  feather_falling: [4, 'foot_armor'], fire_aspect: [2, 'fire_aspect'], fire_protection: [4, 'armor'], flame: [1, 'bow'],
  frost_walker: [2, 'foot_armor'], impaling: [5, 'trident'], power: [5, 'bow'], projectile_protection: [4, 'armor'],
  protection: [4, 'armor'], quick_charge: [3, 'crossbow'], sharpness: [5, 'sharp_weapon'], smite: [5, 'weapon'],
  thorns: [3, 'armor'], unbreaking: [3, 'durability'],
};

/** What each would do to a fight in the game. */
const NOT_PLAYED: Readonly<Record<string, string>> = {
  channeling: 'a thrown trident calls no lightning',
  riptide: 'there is no spin attack',
  vanishing_curse: 'the item is dropped at death like any other',
};

const NAMES: Readonly<Record<string, string>> = {
  bane_of_arthropods: 'Bane of Arthropods',
  binding_curse: 'Curse of Binding',
  luck_of_the_sea: 'Luck of the Sea',
  vanishing_curse: 'Curse of Vanishing',
};

/** None has a `maxLevel`, since commands give any level up to 255. */
export const enchantments: Record<string, EnchantmentDef<Loose>> = Object.fromEntries(
  Object.entries(ROWS).map(([id, [slot, effects]]) => {
    const name = NAMES[id] ?? titleOf(id);
    const caveat = NOT_PLAYED[id] && { caveat: `${name} is not played: ${NOT_PLAYED[id]}.` };
    const [level, tag] = MADE_FOR[id] ?? [];
    const data = { slots: [slot], effects, ...(level && { max_level: level, supported_items: `#enchantable/${tag}` }) };
    return [id, { name, nameKey: `enchantment.minecraft.${id}`, data, ...caveat }];
  }),
);
