import type * as v from 'valibot';
import type { FieldPath } from '../../../engine/index.ts';
import { packLimits } from '../../limits.ts';
import { type Locate, type Problem, validate } from '../../problems/index.ts';
import type { Condition } from '../schemas/shared.ts';
import { type Catalog, tooMany } from './catalog.ts';
import type { Document, JsonObject } from './document.ts';
import { misspeltFields } from './misspelt-fields.ts';
import type { ReferenceKind, References } from './references.ts';
import type { AssetFile, AssetKind, Origin } from './scan.ts';

/** An asset as its file or, when written inline, its owner has it. */
export interface Written extends Document {
  readonly id: string;
  readonly origin: Origin;
}

/** An asset merged with its ancestors and found to have the right types. */
export interface Asset<Fields> {
  readonly id: string;
  readonly origin: Origin;
  readonly fields: Fields;
  /** With the fields that we do not model. */
  readonly value: JsonObject;
  readonly locate: Locate;
  /** The ancestor that no loaded pack has. */
  readonly missingParent?: string;
}

type Located = Pick<Asset<unknown>, 'origin' | 'locate'>;

/** We know every field that these can have. */
const CLOSED_KINDS: readonly AssetKind[] = ['cause', 'stat', 'effect'];

/** Turns files into assets, and collects what is wrong with them. */
export class AssetReader {
  readonly catalog: Catalog;
  readonly references: References;
  readonly problems: Problem[];

  constructor(catalog: Catalog, references: References, problems: Problem[]) {
    this.catalog = catalog;
    this.references = references;
    this.problems = problems;
  }

  readFiles<Fields>(
    kind: AssetKind,
    schema: v.GenericSchema<unknown, Fields>,
    files: readonly AssetFile[] = this.catalog.wanted(kind),
  ): Asset<Fields>[] {
    return files.flatMap((file) => (file.broken ? [] : (this.read(kind, schema, file) ?? [])));
  }

  read<Fields>(kind: AssetKind, schema: v.GenericSchema<unknown, Fields>, written: Written): Asset<Fields> | undefined {
    if (typeof written.value.Parent === 'string') this.refer(written, kind, written.value.Parent, ['Parent']);
    const { value, locate, missingParent } = this.catalog.resolve(kind, written);
    const fields = this.parse(schema, { origin: written.origin, value, locate }, !CLOSED_KINDS.includes(kind));
    const id = this.references.builtIn(kind, written.id) ?? written.id;
    return fields && { id, origin: written.origin, fields, value, locate, missingParent };
  }

  parse<Fields>(
    schema: v.GenericSchema<unknown, Fields>,
    { origin, value, locate }: Located & Document,
    open = true,
  ): Fields | undefined {
    if (this.problems.length > packLimits.mistakes) throw tooMany('mistakes', { locate });
    const slips = origin.isGame ? [] : misspeltFields(schema, value, locate, open);
    for (const slip of slips) this.problems.push(slip);
    const result = validate(schema, value, locate);
    if (result.ok) return result.value;
    const explained = slips.some(({ severity }) => severity === 'error');
    for (const problem of result.problems) {
      if (explained && problem.code === 'missing-field') continue;
      this.problems.push({ ...problem, remedy: remedyFor(problem) });
    }
    return undefined;
  }

  refer(asset: Located, kind: ReferenceKind, id: string | undefined, path: FieldPath, part?: 'key'): void {
    if (id !== undefined) this.references.check(kind, id, asset.origin, () => asset.locate(path, part));
  }

  referByKeys(asset: Located, kind: ReferenceKind, map: Map<string, unknown> | undefined, ...path: FieldPath): void {
    for (const id of map?.keys() ?? []) this.refer(asset, kind, id, [...path, id], 'key');
  }

  referFromConditions(asset: Located, conditions: readonly Condition[] | undefined, ...path: FieldPath): void {
    for (const [index, condition] of conditions?.entries() ?? []) {
      this.refer(asset, 'condition', condition.Id, [...path, index, 'Id']);
      this.refer(asset, 'stat', condition.Stat, [...path, index, 'Stat']);
      this.refer(asset, 'effect', condition.EffectId, [...path, index, 'EffectId']);
    }
  }
}

function remedyFor({ code, message }: Problem): string {
  if (code === 'missing-field') return 'Add the field.';
  return /found the text "(-?[\d.]+|true|false)"/.test(message) ? 'Remove the quotes.' : 'Correct the value.';
}
