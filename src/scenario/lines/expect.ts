import { z } from 'zod';
import type { Entity, FieldPath, ItemStack } from '../../engine/index.ts';
import type { Kit } from '../format/kit.ts';
import { bySlot, count, entityId, fields } from '../format/values.ts';
import type { Stage } from '../play/stage.ts';
import { isTable } from '../source/parse.ts';
import { defineVerb } from './line.ts';

/** Forgives the error in sums such as 0.1 + 0.2. */
const TOLERANCE = 1e-6;

const reading = z
  .strictObject({ value: z.number(), min: z.number(), max: z.number(), atLeast: z.number(), atMost: z.number() })
  .partial();

const expectation = (kit: Kit) =>
  z
    .strictObject({
      alive: z.boolean(),
      present: z.boolean().describe('False once it has despawned'),
      stats: kit.table(z.union([z.number(), reading]), kit.ids('stat')),
      effects: kit.table(count, kit.ids('effect')).describe('The level of each; 0 for none'),
      state: fields(kit, kit.rules.stateFields, {}),
      equipment: bySlot(kit, kit.id('item').nullable()),
      inventory: kit.table(count, kit.ids('item')).describe('How many of each'),
      text: z.string().nullable().describe('The death message'),
      key: z.string().nullable().describe('The key of the death message'),
      cause: kit.id('cause').nullable().describe('The cause of death'),
      killer: entityId.nullable(),
      assists: z.array(entityId).describe('All of them, in any order'),
    })
    .partial();

type Expectation = z.output<ReturnType<typeof expectation>>;
/** `holds` is left out where plain equality decides. */
type Comparison = [path: FieldPath, expected: unknown, actual: unknown, holds?: boolean];

export const expect = defineVerb({
  description: 'Checks entities. A failure makes the exit status 1',
  args: (kit) => kit.table(expectation(kit)),
  play(stage, expectations, linePath) {
    for (const [id, expected] of Object.entries(expectations)) {
      const entity = stage.cast.get(id, [id]);
      for (const [path, wanted, actual, holds] of compare(stage, entity, expected)) {
        if (wanted === undefined) continue;
        const passed = holds ?? equal(wanted, actual);
        stage.check({ target: entity.id, field: path.join('.'), expected: wanted, actual, passed }, [
          ...linePath,
          id,
          ...path,
        ]);
      }
    }
  },
});

function* compare(stage: Stage, entity: Entity, expected: Expectation): Generator<Comparison> {
  yield [['alive'], expected.alive, entity.alive];
  yield [['present'], expected.present, entity.present];
  for (const [id, wanted] of Object.entries(expected.stats ?? {})) yield* compareStat(entity, id, wanted);
  for (const [id, level] of Object.entries(expected.effects ?? {}))
    yield [['effects', id], level, entity.effectLevel(id)];
  for (const [name, value] of Object.entries(expected.state ?? {})) yield [['state', name], value, entity.state[name]];
  for (const [slot, stack] of Object.entries(entity.equipment)) {
    yield [['equipment', slot], expected.equipment?.[slot], stack?.item ?? null];
  }
  for (const [id, wanted] of Object.entries(expected.inventory ?? {})) {
    yield [['inventory', id], wanted, countOf(entity.inventory, id)];
  }
  yield* compareDeath(stage, entity, expected);
}

function* compareStat(entity: Entity, id: string, wanted: number | z.output<typeof reading>): Generator<Comparison> {
  const value = entity.value(id);
  if (typeof wanted === 'number') return yield [['stats', id], wanted, value];
  const { atLeast, atMost } = wanted;
  yield [['stats', id, 'value'], wanted.value, value];
  yield [['stats', id, 'min'], wanted.min, entity.min(id)];
  yield [['stats', id, 'max'], wanted.max, entity.max(id)];
  yield [['stats', id, 'atLeast'], atLeast, value, value >= (atLeast ?? 0) - TOLERANCE];
  yield [['stats', id, 'atMost'], atMost, value, value <= (atMost ?? 0) + TOLERANCE];
}

function* compareDeath(stage: Stage, entity: Entity, expected: Expectation): Generator<Comparison> {
  const death = stage.cast.deathOf(entity);
  // Showing the fight in another language must not fail a scenario.
  const texts = stage.locales.map((locale) => (death === null ? null : stage.world.format(death.message, locale)));
  yield [['text'], expected.text, texts[0], texts.includes(expected.text ?? null)];
  yield [['key'], expected.key, death?.message.key ?? null];
  yield [['cause'], expected.cause, death?.cause ?? null];
  const respell = (id: string): string => stage.cast.find(id)?.id ?? id;
  yield [['killer'], expected.killer && respell(expected.killer), death?.killer?.id ?? null];
  yield [['assists'], expected.assists?.map(respell).sort(), death?.assists.map(({ id }) => id).sort() ?? []];
}

function countOf(inventory: readonly ItemStack[], item: string): number {
  return inventory.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), 0);
}

/** An object need only have the parts that are expected. */
function equal(expected: unknown, actual: unknown): boolean {
  if (typeof expected === 'number') return typeof actual === 'number' && Math.abs(expected - actual) <= TOLERANCE;
  if (Array.isArray(expected)) {
    return (
      Array.isArray(actual) &&
      actual.length === expected.length &&
      expected.every((part, at) => equal(part, actual[at]))
    );
  }
  if (!isTable(expected)) return expected === actual;
  return isTable(actual) && Object.entries(expected).every(([key, part]) => equal(part, actual[key]));
}
