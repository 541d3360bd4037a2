// A pack's scathe.json, in which a modder says what the interactions of their plugin do.

import * as v from 'valibot';
import { type CombatActionDef, type FieldPath, nearest, type Rules, ScatheError } from '../../../engine/index.ts';
import { type Locate, type Problem, quote, validate } from '../../problems/index.ts';
import { seconds } from '../schemas/building-blocks.ts';
import { isObject, valueAt, within } from './document.ts';
import { isPluginType } from './interaction-types.ts';
import type { Interaction } from './interactions.ts';
import type { Model } from './model.ts';

export interface Described {
  /** In place of its `RunTime`. */
  readonly seconds?: number;
  readonly toTarget: readonly CombatActionDef[];
  readonly toSelf: readonly CombatActionDef[];
}

const comment = { $Comment: v.optional(v.unknown()) };
const entry = <S extends v.GenericSchema>(
  time: S,
): v.GenericSchema<unknown, { seconds?: v.InferOutput<S>; do?: object[] }> =>
  v.strictObject({ ...comment, seconds: v.optional(time), do: v.optional(v.array(v.record(v.string(), v.unknown()))) });
const fileSchema = v.strictObject({ ...comment, interactions: v.record(v.string(), entry(v.unknown())) });
const filledSchema = entry(seconds);

/** Sets `described` on each interaction whose type a pack describes. A later pack's word counts. */
export function describeInteractions(model: Model, rules: Rules, problems: Problem[]): void {
  const notes = new Map<string, { value: unknown; locate: Locate }>();
  for (const { value, locate } of model.packs.flatMap(({ notes }) => notes)) {
    const file = validate(fileSchema, value, locate);
    if (!file.ok) problems.push(...file.problems);
    for (const [type, note] of file.ok ? Object.entries(file.value.interactions) : [])
      notes.set(type, { value: note, locate: within(locate, 'interactions', type) });
  }
  if (notes.size === 0) return;
  const users = model.interactions.filter(({ fields }) => isPluginType(fields.Type));
  const types = new Set(users.map(({ fields }) => fields.Type as string));
  for (const [type, { locate }] of notes) {
    if (types.has(type)) continue;
    const meant = nearest(type, types);
    const message = isPluginType(type)
      ? `no interaction has the type ${quote(type)}.`
      : `${quote(type)} is the game's own type.`;
    const remedy = meant ? `Did you mean ${quote(meant)}?` : 'Remove the entry.';
    problems.push({ severity: 'warning', code: 'unknown-id', ...locate([], 'key'), message, remedy });
  }
  const known = withIdsOf(model, rules);
  const checked = new Map<string, Described | undefined>();
  for (const interaction of users) {
    const note = notes.get(interaction.fields.Type as string);
    const filled = note && fill(note.value, interaction, problems);
    if (!note || filled === undefined) continue;
    const key = JSON.stringify([interaction.fields.Type, filled]);
    if (!checked.has(key)) checked.set(key, check(filled, note.locate, known, problems));
    interaction.described = checked.get(key);
  }
}

/** Puts the interaction's own field in place of `"$Field"`. Nothing, if it lacks one. */
function fill(note: unknown, { value, locate, fields, missingParent }: Interaction, problems: Problem[]): unknown {
  const lacking: string[] = [];
  const fieldAt = (text: string): unknown => {
    const found = text.startsWith('$') ? valueAt(value, text.slice(1).split('.')) : text;
    if (found === undefined) lacking.push(text.slice(1));
    return found;
  };
  function filled(part: unknown): unknown {
    if (typeof part === 'string') return fieldAt(part);
    if (Array.isArray(part)) return part.map(filled);
    if (!isObject(part)) return part;
    const entries = Object.entries(part).filter(([key]) => key !== '$Comment');
    return Object.fromEntries(entries.map(([key, inner]) => [fieldAt(key), filled(inner)]));
  }
  const result = filled(note);
  if (lacking[0] === undefined) return result;
  if (missingParent !== undefined) return undefined;
  const message = `has no ${quote(lacking[0])}, which scathe.json reads of a ${quote(fields.Type ?? '')}, so it is not played.`;
  problems.push({ severity: 'warning', code: 'missing-field', ...locate([]), message, remedy: 'Add the field.' });
  return undefined;
}

/** The rules with a blank for each id of the packs, which is all that checking an action takes. */
function withIdsOf({ causes, stats, effects }: Model, rules: Rules): Rules {
  const blanks = <Def>(
    kind: 'cause' | 'stat' | 'effect',
    assets: readonly { id: string }[],
    blank: Def,
  ): Record<string, Def> => Object.fromEntries(assets.flatMap(({ id }) => (rules.find(kind, id) ? [] : [[id, blank]])));
  return rules.extend({
    causes: blanks('cause', causes, {}),
    stats: blanks('stat', stats, { max: 1 }),
    effects: blanks('effect', effects, {}),
  });
}

function check(note: unknown, locate: Locate, rules: Rules, problems: Problem[]): Described | undefined {
  const parsed = validate(filledSchema, note, locate);
  if (!parsed.ok) return void problems.push(...parsed.problems);
  const actions: CombatActionDef[] = parsed.value.do ?? [];
  try {
    rules.extend({ items: { 'scathe.json': { moves: { note: { damage: {}, do: actions } } } } });
  } catch (error) {
    if (!(error instanceof ScatheError)) throw error;
    const path: FieldPath = error.path.slice(error.path.indexOf('do'));
    return void problems.push({ severity: 'error', code: 'bad-value', ...locate(path), message: error.message });
  }
  const isSelf = ({ to }: CombatActionDef): boolean => to === 'self';
  return {
    seconds: parsed.value.seconds,
    toSelf: actions.filter(isSelf),
    toTarget: actions.filter((action) => !isSelf(action)),
  };
}
