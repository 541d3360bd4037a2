import { ScatheError } from '../errors.ts';
import { limits } from '../limits.ts';

interface Job {
  readonly depth: number;
  readonly run: () => void;
}

const MOST_ERRORS = 100;

/**
 * Keeps calls orderly. A call changes state at once; whatever reacts to it waits here until the outermost call is done,
 * and so do errors from other people's code.
 */
export class Calls {
  /** Calls under way. */
  open = 0;
  /** Above 0 in code that may only read: filters and conditions. */
  reading = 0;
  /** Above 0 in commits, lethal hooks and death steps. */
  applying = 0;
  /** How many reactions lie between the host's call and the code now running. */
  depth = 0;
  /** True in the host's listeners. */
  listening = false;
  #chained = 0;
  #holding = false;
  #jobs: Job[] = [];
  #errors: unknown[] | null = null;

  get idle(): boolean {
    return (this.open | this.depth | this.reading) === 0;
  }

  get fromHost(): boolean {
    return this.open === 0 && this.reading === 0 && (this.depth === 0 || this.listening);
  }

  /** Past this, hits and heals are cancelled. */
  get chainTooLong(): boolean {
    return this.depth > limits.chainDepth || this.#chained > limits.chainCalls;
  }

  enter(): void {
    if (this.reading > 0) {
      throw new ScatheError(
        'a filter or condition may not change the world. Do it in the step\'s "commit" or "react".',
      );
    }
    // Cancelling hits ends most chains. This ends the rest, such as a respawn listener that kills.
    if (this.depth > 1 && this.open === 0) {
      if (++this.#chained > limits.chainCalls * 10 || this.depth > limits.chainDepth * 2) {
        throw new ScatheError('listeners or reactions keep causing one another, so the chain was stopped');
      }
    }
    this.open++;
  }

  leave(): void {
    if (--this.open === 0 && this.depth === 0) this.settle();
  }

  /** One call that changes the world. */
  change<Result>(work: () => Result): Result {
    this.enter();
    try {
      return work();
    } finally {
      this.leave();
    }
  }

  /** One piece of a tick: its error waits, so that the others still get their turn. */
  attempt(work: () => void): void {
    this.open++;
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
    this.leave();
  }

  /** A hook in the middle of a hit or a death: its error waits until that has finished. */
  apply(hook: () => void): void {
    this.applying++;
    try {
      hook();
    } catch (error) {
      this.fail(error);
    }
    this.applying--;
  }

  /** A question put to a condition. A throw counts as no. */
  ask<Subject>(test: (subject: Subject) => boolean, subject: Subject): boolean {
    this.reading++;
    try {
      return test(subject);
    } catch (error) {
      this.fail(error);
      return false;
    } finally {
      this.reading--;
    }
  }

  later(run: () => void): void {
    this.#jobs.push({ depth: this.depth + 1, run });
  }

  fail(error: unknown): void {
    this.#errors ??= [];
    if (this.#errors.length < MOST_ERRORS) this.#errors.push(error);
  }

  /** Runs the waiting jobs and those that they add, then hands any errors to the host. */
  settle(): void {
    if (this.#jobs.length > 0) this.#drain();
    if (this.#errors !== null && !this.#holding) this.#raise();
  }

  holdErrors(work: () => void): void {
    this.#holding = true;
    try {
      work();
    } finally {
      this.#holding = false;
    }
    this.settle();
  }

  requireIdle(call: string): void {
    if (this.idle) return;
    throw new ScatheError(
      `${call} cannot be called from a step or a listener. Call it once the current call has returned.`,
    );
  }

  requireSettled(call: string): void {
    if (this.applying === 0) return;
    throw new ScatheError(`${call} cannot be called while a hit or a death is being applied. Call it from "react".`);
  }

  #drain(): void {
    // The loop also reaches jobs that are added while it runs.
    for (const job of this.#jobs) {
      this.depth = job.depth;
      try {
        job.run();
      } catch (error) {
        this.fail(error);
      }
    }
    this.#jobs = [];
    this.depth = 0;
    this.#chained = 0;
  }

  #raise(): never {
    const errors = this.#errors!;
    this.#errors = null;
    if (errors.length === 1) throw errors[0];
    const first = errors[0] instanceof Error ? errors[0].message : String(errors[0]);
    throw new AggregateError(errors, `${first} (and ${errors.length - 1} more)`);
  }
}
