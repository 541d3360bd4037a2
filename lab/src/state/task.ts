import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { JobInput, JobName, JobValue } from '../worker/jobs.ts';
import type { Outcome } from '../worker/types.ts';
import type { Lane } from './lane.ts';

export interface Task<Value> {
  /** The latest that finished. It is out of date while `busy`. */
  readonly outcome: ReadonlySignal<Outcome<Value> | null>;
  readonly busy: ReadonlySignal<boolean>;
  /** From 0 to 1, if the job can tell. */
  readonly progress: ReadonlySignal<number | null>;
  stop(): void;
}

/** Runs a job whenever a signal that `input` reads has changed. While `input` gives null, the job is not wanted. */
export function task<Name extends JobName>(
  lane: Lane,
  name: Name,
  input: () => JobInput<Name> | null,
): Task<JobValue<Name>> {
  const outcome = signal<Outcome<JobValue<Name>> | null>(null);
  const busy = signal(true);
  const progress = signal<number | null>(null);
  /** The input of the job that is running, or whose outcome is held. */
  let current: object | null = null;

  async function start(given: JobInput<Name>): Promise<void> {
    current = given;
    busy.value = true;
    progress.value = null;
    const result = await lane.run(name, given, (fraction) => {
      progress.value = fraction;
    });
    if (current !== given) return;
    if (result === null) current = null;
    else {
      batch(() => {
        outcome.value = result;
        busy.value = false;
      });
    }
  }

  effect(() => {
    const given = input();
    if (given !== null) {
      if (!isSame(given, current)) start(given);
    } else if (current !== null && busy.peek()) {
      current = null;
      lane.stop();
    }
  });
  return { outcome, busy, progress, stop: () => lane.stop() };
}

function isSame(one: object, other: object | null): boolean {
  return other !== null && Object.entries(one).every(([key, value]) => Reflect.get(other, key) === value);
}
