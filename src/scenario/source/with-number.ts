import { describeUnknown, type FieldPath } from '../../engine/index.ts';
import { formatField, problemError, quote } from '../../packs/problems/index.ts';
import { isTable, keyAsWritten, type ScenarioSource } from './parse.ts';

/**
 * The scenario with one number changed or added, named as problems name it: `script[0].fight.seconds`.
 * `text` stays as it was.
 */
export function withNumber(source: ScenarioSource, path: string, number: number): ScenarioSource {
  const steps = path.split(/[.[\]]+/).filter((step) => step !== '');
  function refuse(at: FieldPath, message: string): never {
    throw problemError(source.locate(at), 'bad-path', message, `Check the path ${quote(path)}.`);
  }

  function change(value: unknown, at: FieldPath): unknown {
    const step = steps[at.length];
    if (step === undefined) {
      return value === undefined || typeof value === 'number' ? number : refuse(at, 'this is not a number.');
    }
    if (Array.isArray(value)) {
      if (!/^\d+$/.test(step) || Number(step) >= value.length) refuse(at, `this list has no entry ${quote(step)}.`);
      return value.with(Number(step), change(value[Number(step)], [...at, Number(step)]));
    }
    if (!isTable(value)) refuse(at, `${formatField(at)} has no parts.`);
    const key = keyAsWritten(value, step);
    if (key !== undefined) return { ...value, [key]: change(value[key], [...at, key]) };
    // Whether a new key is a real one is for the scenario's own checks to say, but any word can name an entity.
    const isEntity = at.at(-1) === 'entities' || at.at(-1) === 'fighters' || at.at(-2) === 'content';
    if (isEntity) refuse(at, describeUnknown('name', step, Object.keys(value)));
    return { ...value, [step]: change(at.length + 1 < steps.length ? {} : undefined, [...at, step]) };
  }

  return { ...source, value: change(source.value, []) };
}
