import * as v from 'valibot';
import { ScatheError, show } from '../../base/errors.ts';
import { plainText } from '../../base/plain-text.ts';
import { checkPlain } from '../../base/shape.ts';
import { json } from '../../base/shapes.ts';
import type { Json, Loose } from '../../base/values.ts';
import { buildSaveSchemas, FORMAT, type SaveSchemas } from '../../contract/saves.ts';
import type { CompiledRules } from '../../rulebook/compile.ts';
import { migrated } from './migrate.ts';

let schemas: SaveSchemas | undefined;

export function damaged(problem: string): ScatheError {
  return new ScatheError(`the save is damaged: ${problem}`);
}

/** A checked copy in today's format. */
export function parseSave<Kind extends keyof SaveSchemas>(
  kind: Kind,
  saved: Loose,
  rules: CompiledRules,
): v.InferOutput<SaveSchemas[Kind]> {
  if (typeof saved === 'string')
    throw new ScatheError('a save is an object, not text. Pass it through JSON.parse first.');
  if (saved?.scathe !== kind) {
    const call = kind === 'world' ? 'world.save()' : 'world.exportEntity()';
    throw new ScatheError(`this is not a saved ${kind}. Pass what ${call} returned.`);
  }
  const { format } = saved;
  if (typeof format === 'number' && format > FORMAT) {
    throw new ScatheError(
      `the save has format ${show(format)}, newer than the ${FORMAT} that this version reads. Upgrade scathe.`,
    );
  }
  schemas ??= buildSaveSchemas();
  const result = v.safeParse(schemas[kind], migrated(saved, rules), { abortEarly: true });
  if (result.success) return result.output as v.InferOutput<SaveSchemas[Kind]>;
  throw damaged(`${plainText(v.getDotPath(result.issues[0]) ?? kind, 300)} is missing or not valid`);
}

export const readJson = (value: unknown): Json => checkPlain(json, value ?? null, ['data']);
