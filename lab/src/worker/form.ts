import { hasKnownMove } from '../../../src/cli/pack-gear.ts';
import {
  fieldType,
  type ItemSpec,
  type Loose,
  openWorld,
  type Rules,
  SLOTS,
  type Slot,
} from '../../../src/engine/index.ts';
import type { Scenario } from '../../../src/scenario/browser.ts';
import { findGearSets } from '../../../src/sim/browser.ts';
import { displayName, itemsWhere, toldApart } from '../../../src/sim/compare/catalog.ts';
import { isWeapon } from '../../../src/sim/compare/weapons.ts';
import type { Prepared } from './prepare.ts';
import type { Choice, FighterForm, Form, Worn } from './types.ts';

type Spawn = Scenario['entities'][number];

export const SHOWN_FIGHTERS = 6;
const EDITABLE = ['boolean', 'number', 'integer'];

export function formOf({ scenario, base }: Prepared): Form {
  const { rules, locale, entities } = scenario;
  return {
    fighters: castOf(scenario).map((spawn) => fighterForm(scenario, spawn)),
    hiddenFighters: Math.max(0, entities.length - SHOWN_FIGHTERS),
    items: Object.fromEntries(SLOTS.map((slot) => [slot, itemChoices(rules, slot, locale)])),
    sets: gearSets(rules, base, locale),
    enchantments: Array.from(rules.enchantments.values(), ({ id, name }) => ({ value: id, label: name })),
    options: Object.entries(rules.optionFields)
      .filter(([, field]) => !field.internal && (field.oneOf !== undefined || EDITABLE.includes(fieldType(field))))
      .map(([name, field]) => ({ name, field: { ...field, type: fieldType(field) }, value: rules.options[name] })),
  };
}

/** The first few entities, with those who fight in front. */
export function castOf(scenario: Scenario): Spawn[] {
  const idle = (spawn: Spawn): number => Number(findPlan(scenario, spawn.id) === undefined);
  const first = scenario.entities.slice(0, 200);
  return first.sort((one, other) => idle(one) - idle(other)).slice(0, SHOWN_FIGHTERS);
}

/** The packs' own come first, under the short names that the comparison gives them. */
function gearSets(rules: Rules, base: Rules | undefined, locale: string): Form['sets'] {
  const own = findGearSets(rules, { base, locale });
  const covered = new Set(own.flatMap(({ equipment }) => Object.values(equipment)));
  const rest = findGearSets(rules, { locale }).filter(
    ({ equipment }) => !Object.values(equipment).some((item) => covered.has(item)),
  );
  return [...own, ...rest] as Form['sets'];
}

function itemChoices(rules: Rules, slot: Slot, locale: string): Choice[] {
  const items = itemsWhere(rules, {}, (item) => item.slot === slot && (slot !== 'mainhand' || isWeapon(item)));
  return toldApart(items.map((item) => [item.id, { item, name: displayName(rules, item, locale) }]))
    .map(({ item, name }) => choice(item.id, name, slot === 'mainhand' && !hasKnownMove(item)))
    .sort((one, other) => one.label.localeCompare(other.label));
}

function choice(value: string, name: string, unknown: boolean): Choice {
  return { value, label: unknown ? `${name} (damage unknown)` : name, disabled: unknown };
}

function fighterForm(scenario: Scenario, spawn: Spawn): FighterForm {
  const worn = Object.entries(spawn.equipment ?? {}).flatMap(([slot, spec]) => (spec ? [[slot, wornOf(spec)]] : []));
  const form = { id: spawn.id, name: spawn.name ?? '', equipment: Object.fromEntries(worn) };
  const found = findPlan(scenario, spawn.id);
  if (found === undefined) return { ...form, plan: null };
  const { every, accuracy = 1, moves = [] } = found.plan;
  const named = moves.every((move: unknown) => typeof move === 'string');
  const known = knownMoves(scenario.rules, spawn);
  return { ...form, plan: { path: found.path, every, accuracy, moves: named ? moves : null, known } };
}

function wornOf(spec: ItemSpec): Worn {
  if (typeof spec === 'string') return { item: spec, enchantments: {} };
  return { item: spec.item, enchantments: { ...spec.enchantments } as Worn['enchantments'] };
}

/** In the last fight, which is the one that reports describe. */
function findPlan({ script, source }: Scenario, id: string): { path: (string | number)[]; plan: Loose } | undefined {
  const at = script.findLastIndex(({ name }) => name === 'fight');
  const fighters = (source.value as Loose).script?.[at]?.fight?.fighters ?? {};
  const written = Object.keys(fighters).find((key) => key.toLowerCase() === id.toLowerCase());
  const key = Object.hasOwn(fighters, id) ? id : written;
  return key === undefined ? undefined : { path: ['script', at, 'fight', 'fighters', key], plan: fighters[key] };
}

function knownMoves(rules: Rules, spawn: Spawn): Choice[] {
  const world = openWorld({ rules });
  const moves = Object.entries(world.moves(world.spawn(spawn)));
  return moves.map(([name, { unknown }]) => choice(name, name, unknown !== undefined));
}
