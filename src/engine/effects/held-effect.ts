import type { Core } from '../core.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { SLACK } from '../time/ticks.ts';
import type { Timed } from '../time/timers.ts';
import type { ActiveEffect, LoadedEffect } from './effect.ts';

export class HeldEffect implements ActiveEffect, Timed {
  readonly id: string;
  readonly type: LoadedEffect;
  readonly target: Body;
  readonly serial: number;
  level: number;
  source: Actor | null;
  /** The last tick that it acts on. */
  endsAt: number;
  /** A tick, not always whole. */
  nextPulse = Infinity;
  /** It gives way to a higher level of the same effect. */
  yields = false;
  /** Giving way now. */
  waiting = false;
  ended = false;
  dueTick = 0;
  dueIndex = -1;

  constructor(type: LoadedEffect, target: Body, serial: number, level: number, source: Actor | null, endsAt: number) {
    this.id = type.id;
    this.type = type;
    this.target = target;
    this.serial = serial;
    this.level = level;
    this.source = source;
    this.endsAt = endsAt;
  }

  get secondsLeft(): number {
    const { tick, book } = this.target.core;
    return this.ended ? 0 : Math.max(0, this.endsAt - tick) / book.tickRate;
  }

  /** In ticks; Infinity if it does not repeat. */
  get period(): number {
    const { periods } = this.type;
    if (periods.length === 0) return Infinity;
    return periods[Math.min(this.level, periods.length) - 1]! * this.target.core.book.tickRate;
  }

  restartPulse(now: number): void {
    const { period } = this;
    const countsDown = this.type.countsDown && period !== Infinity && this.endsAt !== Infinity;
    if (!countsDown) this.nextPulse = now + period;
    else this.nextPulse = this.endsAt + 1 - Math.floor((this.endsAt - now + SLACK) / period) * period;
  }

  /** Sets its timer for the next tick on which it has something to do. */
  schedule(core: Core): void {
    const due = this.type.holds === null ? Math.min(this.endsAt, Math.ceil(this.nextPulse - SLACK)) : 0;
    core.timers.set(this, Math.max(core.tick + 1, due));
  }

  toJSON(): object {
    const { id, level, source, secondsLeft } = this;
    return { id, level, source, secondsLeft: secondsLeft === Infinity ? null : secondsLeft };
  }

  [Symbol.for('nodejs.util.inspect.custom')](): object {
    return { id: this.id, level: this.level, source: this.source, secondsLeft: this.secondsLeft };
  }
}
