import { InvalidArgumentError } from 'commander';
import { ScatheError } from '../engine/index.ts';
import type { Search, Sweep, SweepValue, Weights } from '../sim/browser.ts';
import { decimal, list } from './compare-arguments.ts';
import { pathAnd, spanIn, valuesIn } from './words/range.ts';

type Range = Pick<Search, 'path' | 'from' | 'to' | 'step'>;

function argument<Value>(text: string, read: (text: string) => Value): [path: string, value: Value] {
  try {
    return pathAnd(text, read);
  } catch (error) {
    throw error instanceof ScatheError ? new InvalidArgumentError(error.message) : error;
  }
}

/** `PATH=10..50`, `PATH=10..50:5`, `PATH=1,2,4` or `PATH=Mage,Knight`. A second one gives a grid its columns. */
export function sweepRange(text: string, earlier?: Sweep<SweepValue>): Sweep<SweepValue> {
  if (earlier?.by !== undefined) throw new InvalidArgumentError('Give --sweep at most twice, for rows and columns.');
  const [path, values] = argument(text, valuesIn);
  return earlier === undefined ? { path, values } : { ...earlier, by: { path, values } };
}

/** `PATH=10..50` or `PATH=10..50:1`. */
export function searchRange(text: string, earlier?: Range): Range {
  if (earlier !== undefined) throw new InvalidArgumentError('Search for one number at a time.');
  const [path, span] = argument(text, spanIn);
  if (span === undefined) throw new InvalidArgumentError('Give the two ends of a range, as in 10..50.');
  return { path, ...span };
}

/** `power,haste=0.1`, or the flag given again. */
export function statSteps(text: string, earlier: Weights['stats'] = []): Weights['stats'] {
  const stats = list(text).map((word) => {
    const [, stat, step] = /^(.*?)\s*=(.*)$/.exec(word) ?? [];
    return stat === undefined || step === undefined ? word : { stat, step: decimal(step) };
  });
  return [...earlier, ...stats];
}

/** `50%` or `0.5`. A bare 50 can only be a percentage. */
export function winRate(text: string): number {
  const number = decimal(text.replace(/%\s*$/, ''));
  if (number < 0 || number > 100) throw new InvalidArgumentError('Give a rate from 0% to 100%.');
  return text.includes('%') || number > 1 ? number / 100 : number;
}
