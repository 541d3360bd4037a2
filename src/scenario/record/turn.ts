import type { Death, Entity, Loose } from '../../engine/index.ts';
import type { ScriptLine } from './calls.ts';
import { expectDeath } from './expectations.ts';

/** One call of the host's from outside any listener, with the calls that its listeners make. */
export class Turn {
  /** The `at` lines that go before the call's own. */
  readonly cues: ScriptLine[] = [];
  /** What listeners have called during the event that is being sent. */
  calls: ScriptLine[] = [];
  /** The targets of hits that are written as warnings, whose `cancel` events are still to come. */
  readonly unwritten: unknown[] = [];
  readonly #heard = new Map<string, number>();

  get heardAny(): boolean {
    return this.#heard.size > 0;
  }

  /** Called after the host's own listeners. */
  hear(sent: string, event: Loose): void {
    const type = sent === 'cancel' && this.#wasUnwritten(event.target) ? 'warning' : sent;
    const nth = (this.#heard.get(type) ?? 0) + 1;
    this.#heard.set(type, nth);
    if (type === 'death') this.#expectDeath(event);
    if (this.calls.length === 0) return;
    this.cues.push({ at: { event: type, nth, do: this.calls } });
    this.calls = [];
  }

  #wasUnwritten(target: Entity): boolean {
    if (this.unwritten[0] !== target && this.unwritten[0] !== target.id) return false;
    this.unwritten.shift();
    return true;
  }

  /** A respawn leaves nothing of a death for the last line to check. */
  #expectDeath(death: Death): void {
    if (death.target.death === death) this.calls.push({ expect: { [death.target.id]: expectDeath(death) } });
  }
}
