import type { World } from '../../engine/index.ts';
import type { Line } from '../lines/line.ts';
import { isBackstage } from './stand-in.ts';

interface Watch {
  heard: number;
  /** By the count of events at which they are due. */
  readonly due: Map<number, Line[]>;
}

/** Lines that wait for an event. */
export class Cues {
  readonly #watches = new Map<string, Watch>();
  readonly #play: (line: Line) => void;
  #world!: World;

  constructor(play: (line: Line) => void) {
    this.#play = play;
  }

  follow(world: World): void {
    this.#world = world;
    for (const [type, watch] of this.#watches) this.#listen(type, watch);
  }

  add(type: string, nth: number, lines: readonly Line[]): void {
    let watch = this.#watches.get(type);
    if (watch === undefined) {
      watch = { heard: 0, due: new Map() };
      this.#watches.set(type, watch);
      this.#listen(type, watch);
    }
    const waiting = watch.due.get(watch.heard + nth) ?? [];
    for (const line of lines) waiting.push(line);
    watch.due.set(watch.heard + nth, waiting);
  }

  /** The lines whose event has not come. */
  get waiting(): Line[] {
    return [...this.#watches.values()].flatMap(({ due }) => [...due.values()].flat());
  }

  #listen(type: string, watch: Watch): void {
    this.#world.on(type, (event) => {
      if (isBackstage(type, event)) return;
      const lines = watch.due.get(++watch.heard) ?? [];
      watch.due.delete(watch.heard);
      for (const line of lines) this.#play(line);
    });
  }
}
