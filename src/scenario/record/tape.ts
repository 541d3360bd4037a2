import type { ScriptLine } from './calls.ts';

/** The script of a recording. */
export class Tape {
  readonly lines: ScriptLine[] = [];
  /** Its size as JSON, roughly. */
  bytes = 0;
  /** How many events playing it will send. */
  events = 0;
  readonly #tickRate: number;
  /** In the `wait` that is the last line; 0 if the last line is another. */
  #ticks = 0;

  constructor(tickRate: number) {
    this.#tickRate = tickRate;
  }

  add(line: ScriptLine): void {
    this.lines.push(line);
    this.bytes += JSON.stringify(line).length;
    this.#ticks = 0;
  }

  /** A server that advances tick by tick leaves one line. */
  wait(ticks: number): void {
    if (ticks === 0) return;
    const total = this.#ticks + ticks;
    const line = { wait: total / this.#tickRate };
    if (this.#ticks > 0) this.lines[this.lines.length - 1] = line;
    else this.add(line);
    this.#ticks = total;
  }
}
