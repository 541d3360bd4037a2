import { describeUnknown, type FieldPath, type Loose } from '../../engine/index.ts';
import { formatField, problemError, quote } from '../../packs/problems/index.ts';
import { isTable, keyAsWritten, type ScenarioSource } from './parse.ts';

/** The keys of a path, as far as `root` shows them. An id such as `Sword.Primary` has a dot of its own. */
export function stepsIn(root: unknown, path: string): string[] {
  const words = path.split(/[.[\]]+/).filter((word) => word !== '');
  const steps: string[] = [];
  for (let part: Loose = root; words.length > 0; ) {
    const keys = words.map((_, last) => keyAsWritten(part, words.slice(0, last + 1).join('.')));
    const last = Math.max(
      0,
      keys.findLastIndex((key) => key !== undefined),
    );
    steps.push(words.splice(0, last + 1).join('.'));
    part = keys[last] === undefined ? undefined : part[keys[last]];
  }
  return steps;
}

/**
 * The scenario with one number or word changed or added, named as problems name it: `script[0].fight.seconds`.
 * `text` stays as it was.
 */
export function withValue(source: ScenarioSource, path: string, given: number | string | boolean): ScenarioSource {
  const steps = stepsIn(source.value, path);
  function refuse(at: FieldPath, message: string): never {
    throw problemError(source.locate(at), 'bad-path', message, `Check the path ${quote(path)}.`);
  }

  function change(value: unknown, at: FieldPath): unknown {
    const step = steps[at.length];
    if (step === undefined) {
      if (typeof value !== 'object' || value === null) return given;
      return refuse(at, `this is not a ${typeof given === 'number' ? 'number' : 'word'}. Name one of its parts.`);
    }
    if (Array.isArray(value)) {
      if (!/^\d+$/.test(step) || Number(step) >= value.length) refuse(at, `this list has no entry ${quote(step)}.`);
      return value.with(Number(step), change(value[Number(step)], [...at, Number(step)]));
    }
    if (!isTable(value)) refuse(at, `${formatField(at)} has no parts.`);
    const key = keyAsWritten(value, step);
    if (key !== undefined) return { ...value, [key]: change(value[key], [...at, key]) };
    // Whether a new key is a real one is for the scenario's own checks to say, but any word can name an entity.
    const isEntity =
      at.at(-1) === 'entities' || at.at(-1) === 'fighters' || (at.at(-2) === 'content' && at.at(-1) !== 'settings');
    if (isEntity) refuse(at, describeUnknown('name', step, Object.keys(value)));
    return { ...value, [step]: change(at.length + 1 < steps.length ? {} : undefined, [...at, step]) };
  }

  return { ...source, value: change(source.value, []) };
}
