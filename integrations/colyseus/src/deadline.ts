import { setTimeout as sleep } from 'node:timers/promises';
import { ScatheError } from 'scathe';
import type { Setup } from './options.ts';

/** Gives up waiting for `work`, which may still finish later. `who` names it in the error. */
export function within<Result>(seconds: number, who: string, work: PromiseLike<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new ScatheError(`${who} did not answer within ${seconds} s`));
    // After a stall of this process, timers run before the answers that came meanwhile are read.
    const timer = setTimeout(() => setImmediate(giveUp), Math.min(seconds * 1000, 2 ** 31 - 1));
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Repeats a call of the store until it is answered, for as long as the process lives. Reports the first failure. */
export async function insist<Result>({ storeSeconds, report }: Setup, call: () => Promise<Result>): Promise<Result> {
  for (let failures = 0, patience = storeSeconds; ; failures++) {
    const asked = performance.now();
    try {
      return await within(patience, 'the store', call());
    } catch (error) {
      if (failures === 0) report(error);
      // A call that hangs is probably in a queue, which a long outage must not fill with copies.
      if (performance.now() - asked > patience * 900) patience *= 2;
      await sleep(Math.min(failures + 1, 5) * 100, null, { ref: false });
    }
  }
}
