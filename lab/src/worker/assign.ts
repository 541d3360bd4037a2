import type { FieldPath, Loose } from '../../../src/engine/index.ts';
import { stepsIn } from '../../../src/scenario/source/with-value.ts';
import { definitionChange, type Variation } from '../../../src/sim/questions/vary.ts';
import { Draft } from '../text/draft.ts';
import { settingOf } from './prepare.ts';
import type { Input } from './types.ts';

/** The text that plays as a search or a sweep played these values. Null if only code can hold one of them. */
export async function withValues(input: Input & { variations: readonly Variation[] }): Promise<string | null> {
  let text: string | null = input.text;
  for (const variation of input.variations) text = text && (await withOne({ ...input, text }, variation));
  return text;
}

async function withOne(input: Input, variation: Variation): Promise<string | null> {
  const setting = await settingOf(input);
  const change = definitionChange(setting, variation);
  const draft = new Draft(input.text);
  if (change === undefined) {
    draft.set(stepsIn(setting.source.value, variation.path), variation.value);
    return draft.text;
  }
  const { table, id, field, value, steps } = change;
  const place: FieldPath = ['content', table, id, field];
  try {
    // A scenario's field takes the place of the rules' whole field.
    if (draft.get(place) === undefined) draft.set(place, value);
    else draft.set(['content', table, ...steps], variation.value);
    const { rules } = await settingOf({ ...input, text: draft.text });
    const written: Loose = rules[table].get(id);
    return isDeepEqual((written.def ?? written)[field], value) ? draft.text : null;
  } catch {
    // The field holds a function, or something else that a scenario cannot say.
    return null;
  }
}

function isDeepEqual(one: unknown, other: unknown): boolean {
  if (!(one instanceof Object && other instanceof Object) || typeof other === 'function') return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => isDeepEqual(Reflect.get(one, key), Reflect.get(other, key)));
}
