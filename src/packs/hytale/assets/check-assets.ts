import type { Rules } from '../../../engine/index.ts';
import { packLimits } from '../../limits.ts';
import type { Problem } from '../../problems/index.ts';
import type { Cause, Effect, Stat } from '../schemas/assets.ts';
import type { Asset } from './asset-reader.ts';
import { cycle, tooManyAncestors } from './catalog.ts';

/** A cycle may pass through the built-in causes too. */
export function checkInherits(causes: readonly Asset<Cause>[], rules: Rules, problems: Problem[]): void {
  const links = new Map<string, { id: string; parent?: string }>();
  for (const { id, def } of rules.causes.values()) links.set(id.toLowerCase(), { id, parent: def.parent });
  for (const { id, fields } of causes) links.set(id.toLowerCase(), { id, parent: fields.Inherits });
  const inCycle = new Set<string>();
  for (const cause of causes) {
    const chain = new Set<string>();
    let link = links.get(cause.id.toLowerCase());
    for (; link && !chain.has(link.id); link = links.get(link.parent?.toLowerCase() ?? '')) {
      if (chain.add(link.id).size > packLimits.chainDepth) throw tooManyAncestors(cause, 'Inherits');
    }
    if (link?.id !== cause.id || inCycle.has(cause.id)) continue;
    for (const member of chain) inCycle.add(member);
    problems.push(cycle(cause, 'Inherits', [...chain]));
  }
}

/** The game's schema allows any number. */
export function checkDuration(
  { fields: { Duration = 0, Infinite }, locate }: Asset<Effect>,
  problems: Problem[],
): void {
  if (Duration >= 0) return;
  const message = `${Duration} is below 0, and ${Infinite ? 'does nothing beside Infinite' : 'is taken as 0'}.`;
  const remedy = Infinite ? 'Remove it.' : 'For an effect that never ends, write "Infinite": true instead.';
  problems.push({ severity: 'warning', code: 'bad-value', ...locate(['Duration']), message, remedy });
}

export function checkBounds(
  { fields: { Min = 0, Max }, missingParent, locate }: Asset<Stat>,
  problems: Problem[],
): void {
  const report = (code: string, message: string, remedy: string): void => {
    problems.push({ severity: 'error', code, ...locate(['Max']), message, remedy });
  };
  if (Max === undefined && missingParent === undefined)
    report('missing-field', 'missing: expected a number.', 'Add the field.');
  if (Max !== undefined && Max < Min) report('bad-value', `${Max} is below Min, which is ${Min}.`, 'Swap them.');
}
