import { type Problem, quote } from '../../problems/index.ts';
import type { Model } from '../assets/model.ts';
import { boundModifiers, regenRules } from '../assets/parts.ts';
import type { Condition, RegenRule } from '../schemas/shared.ts';
import { warning } from './finding.ts';

type Range = readonly [min: number, max: number];
type Reason = [why: string, remedy: string];

const ANY: Range = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
/** Turns a strict comparison into an inclusive one. */
const HAIR = 1e-9;
const OPPOSITE = { Gte: 'Lt', Gt: 'Lte', Lte: 'Gt', Lt: 'Gte', Equal: undefined } as const;

/** Rules that can never change their stat. */
export function idleRegeneration(model: Model): Problem[] {
  // Only of a pack's own stat do we know all that moves its bounds.
  const ranges = new Map<string, Range>();
  for (const { id, fields, missingParent } of model.stats) {
    if (missingParent || model.references.builtIn('stat', id)) continue;
    ranges.set(id.toLowerCase(), [fields.Min ?? 0, fields.Max ?? ANY[1]]);
  }
  for (const { key } of boundModifiers(model)) ranges.delete(key.toLowerCase());

  return regenRules(model).flatMap(({ asset, path, part, stat }) => {
    const conditions = part.Conditions ?? [];
    const reason = noRoom(part, stat, ranges) ?? contradiction(conditions) ?? outOfRange(conditions, ranges);
    if (!reason) return [];
    return [
      warning(asset.locate(path), 'never-fires', `this rule can never change ${quote(stat)}: ${reason[0]}.`, reason[1]),
    ];
  });
}

function noRoom(rule: RegenRule, stat: string, ranges: Map<string, Range>): Reason | undefined {
  if (rule.Amount === 0) return ['its Amount is 0', 'Give it an amount, or remove it.'];
  const [min, max] = ranges.get(stat.toLowerCase()) ?? ANY;
  if (min !== max) return undefined;
  return [`Min and Max are both ${max}, and no item or effect moves them`, 'Raise Max, unless a plugin does.'];
}

function contradiction(conditions: readonly Condition[]): Reason | undefined {
  const seen = new Map<string, boolean>();
  for (const { Inverse = false, Id, ...parameters } of conditions) {
    const isPlayer = Id === 'Player' && parameters.GameMode === undefined;
    const key = `${isPlayer ? 'isplayer' : Id.toLowerCase()} ${JSON.stringify(parameters)}`;
    if (seen.get(key) === !Inverse)
      return [`it needs ${Id} both to hold and not to`, 'Remove one: all conditions must hold at once.'];
    seen.set(key, Inverse);
  }
  return undefined;
}

function outOfRange(conditions: readonly Condition[], ranges: Map<string, Range>): Reason | undefined {
  const left = new Map<string, Range>();
  for (const { Id, Stat, Amount = 0, Comparison = 'Gte', Inverse } of conditions) {
    const comparison = Inverse ? OPPOSITE[Comparison] : Comparison;
    if (Id.toLowerCase() !== 'stat' || Stat === undefined || comparison === undefined) continue;
    const bounds = ranges.get(Stat.toLowerCase());
    let [min, max] = left.get(Stat.toLowerCase()) ?? bounds ?? ANY;
    if (!comparison.startsWith('L')) min = Math.max(min, comparison === 'Gt' ? Amount + HAIR : Amount);
    if (!comparison.startsWith('G')) max = Math.min(max, comparison === 'Lt' ? Amount - HAIR : Amount);
    left.set(Stat.toLowerCase(), [min, max]);
    if (min <= max) continue;
    const within = bounds ? ` from ${bounds[0]} to ${bounds[1]}` : '';
    return [`no value of ${quote(Stat)}${within} meets its conditions`, 'Correct the Amount or the Comparison.'];
  }
  return undefined;
}
