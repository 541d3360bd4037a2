import type { FieldPath } from '../base/errors.ts';
import { ScatheError, show } from '../base/errors.ts';
import { limits } from '../base/limits.ts';
import type { Trait, TraitDef } from '../contract/traits.ts';
import type { CompiledGrants } from './grants.ts';
import { compileGrants } from './grants.ts';
import type { CompileScope } from './scope.ts';
import { loaded } from './table.ts';

export interface CompiledTrait extends Trait {
  readonly grants: CompiledGrants | null;
}

export function compileTrait(id: string, def: TraitDef, scope: CompileScope): CompiledTrait {
  return loaded(id, def, { grants: compileGrants('trait', id, def, ['traits', id], scope) });
}

export function checkTraitLevel(
  { id, def: { maxLevel = limits.level } }: CompiledTrait,
  level: number,
  path: FieldPath,
): void {
  if (level > maxLevel) throw new ScatheError(`${show(id)} goes up to level ${maxLevel}, not ${level}`, path);
}
