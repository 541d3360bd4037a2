import type { Entity, Loose, World } from '../../engine/index.ts';
import { isTable } from '../source/parse.ts';

export type ScriptLine = Record<string, unknown>;

/** Turns the arguments of a call into what a line holds. */
export interface Writer {
  entity(ref: Entity | string): string;
  actor(ref: unknown): unknown;
  plain(value: unknown): Loose;
}

type Transcribe = (write: Writer, ...args: Loose[]) => ScriptLine;

/** Hosts pass objects with more in them than the world reads, which a scenario would refuse. */
function pick(write: Writer, given: Loose, keys: readonly string[]): Loose {
  const convert = (key: string, value: Loose): unknown => {
    if (ACTORS.includes(key)) return write.actor(value);
    if (key === 'seconds' && value === Infinity) return 'forever';
    if (key === 'weapon') return item(write, value);
    return key === 'from' ? vector(value) : write.plain(value);
  };
  return Object.fromEntries(
    keys.filter((key) => given?.[key] !== undefined).map((key) => [key, convert(key, given[key])]),
  );
}

const ACTORS = ['attacker', 'direct', 'source'];
const SOURCE = ['cause', 'attacker', 'direct', 'weapon', 'environment', 'command', 'effect'];
const EXTRAS = ['from', 'marks', 'data'];
const ITEM = ['item', 'count', 'durability', 'enchantments', 'name', 'data'];
const SPAWN = ['id', 'kind', 'name', 'species', 'team', 'tags', 'data', 'stats', 'protected'];

export function vector(given: Loose): unknown {
  return given && { x: given.x ?? 0, y: given.y ?? 0, z: given.z ?? 0 };
}

function item(write: Writer, spec: unknown): unknown {
  return isTable(spec) ? pick(write, write.plain(spec), ITEM) : spec;
}

function mapValues(given: object | undefined, convert: (value: unknown, key: string) => unknown): object | undefined {
  const entries = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return given && Object.fromEntries(entries.map(([key, value]) => [key, convert(value, key)]));
}

function fieldValues(write: Writer, declared: Loose, given: object | undefined): object | undefined {
  return mapValues(given, (value, name) => (declared?.[name]?.type === 'vector' ? vector(value) : write.plain(value)));
}

/** Fields go beside `target`, unless one has a name that the line itself uses. */
function besides(line: object, values: object = {}): object {
  return Object.keys(values).some((name) => name in line || name === 'with')
    ? { ...line, with: values }
    : { ...line, ...values };
}

/** The line for each call that changes a world, but for `advance` and `respawn`, whose lines depend on what happened. */
export function transcribers({ rules }: World): { readonly [Call in keyof World]?: Transcribe } {
  const on = (write: Writer, target: Entity | string, more: object = {}): object => ({
    target: write.entity(target),
    ...write.plain(more),
  });
  // biome-ignore format: one row a line
  return {
    spawn: (w, given) => ({
      spawn: {
        ...pick(w, given, SPAWN),
        state: fieldValues(w, rules.stateFields, given?.state),
        equipment: mapValues(given?.equipment, (spec) => item(w, spec)),
        inventory: given?.inventory?.map((spec: unknown) => item(w, spec)),
      },
    }),
    despawn: (w, target) => ({ despawn: w.entity(target) }),
    importEntity: (w, saved, given) => ({ importEntity: { saved: w.plain(saved), id: given?.id } }),
    update: (w, target, given) => ({ update: on(w, target, pick(w, given, ['name', 'team', 'tags', 'data'])) }),
    setState: (w, target, given) => ({ state: besides(on(w, target), fieldValues(w, rules.stateFields, given)) }),
    act: (w, target, action, given) => ({ act: besides(on(w, target, { action }), fieldValues(w, rules.actions.get(action)?.params, given)) }),
    setStat: (w, target, stat, set) => ({ stat: on(w, target, { stat, set }) }),
    addStat: (w, target, stat, add) => ({ stat: on(w, target, { stat, add }) }),
    putModifier: (w, target, stat, key, given) => ({ modifier: on(w, target, { stat, key, ...pick(w, given, ['bound', 'add', 'percent', 'multiply']) }) }),
    removeModifier: (w, target, stat, key) => ({ modifier: on(w, target, { stat, key, remove: true }) }),
    addEffect: (w, target, id, given) => ({ effect: on(w, target, { id, ...pick(w, given, ['seconds', 'level', 'source', 'overlap']) }) }),
    removeEffect: (w, target, id) => ({ effect: on(w, target, { id, remove: true }) }),
    clearEffects: (w, target, tag) => ({ clearEffects: on(w, target, { tag }) }),
    equip: (w, target, slot, spec) => ({ equip: on(w, target, { slot, item: item(w, spec) }) }),
    wear: (w, target, slot, amount) => ({ wear: on(w, target, { slot, amount }) }),
    consume: (w, target, slot, count) => ({ consume: on(w, target, { slot, count }) }),
    give: (w, target, spec) => ({ give: on(w, target, { item: item(w, spec) }) }),
    take: (w, target, id, count) => ({ take: on(w, target, { item: id, count }) }),
    damage: (w, target, given) => ({ damage: on(w, target, pick(w, given, ['amount', ...SOURCE, 'spread', ...EXTRAS])) }),
    attack: (w, attacker, target, given) => ({ attack: { attacker: w.entity(attacker), ...on(w, target, pick(w, given, ['move', 'direct', ...EXTRAS])) } }),
    heal: (w, target, given) => ({ heal: on(w, target, pick(w, given, ['amount', 'source', 'reason'])) }),
    protect: (w, target, seconds) => ({ protect: on(w, target, { seconds }) }),
    extendCredit: (w, target, seconds) => ({ extendCredit: on(w, target, { seconds }) }),
    kill: (w, target, given) => ({ kill: on(w, target, pick(w, given, SOURCE)) }),
    random: () => ({ random: 1 }),
    emit: (w, event, data) => ({ emit: { event, data: w.plain(data) } }),
    warn: (_w, text) => ({ warn: text }),
  };
}
