import type { Core } from '../core.ts';
import type { Body } from '../entities/body.ts';
import { ScatheError, show } from '../errors.ts';
import { limits } from '../limits.ts';

/** Why a hit or a heal cannot even start. */
export function refusal(core: Core, body: Body): string | null {
  if (!body.alive) return body.present ? 'dead' : 'despawned';
  return core.calls.chainTooLong ? 'chain-limit' : null;
}

/** Holds what a step left between 0 and the cap, so that flat armor never heals. */
export function amountAfter(step: string, amount: unknown): number {
  if (typeof amount !== 'number' || Number.isNaN(amount)) {
    throw new ScatheError(`the step ${show(step)} set the amount to ${show(amount)}`);
  }
  return amount > 0 ? Math.min(amount, limits.amount) : 0;
}
