import type { Entity, Loose, RespawnResult, World } from '../../engine/index.ts';
import { type ScriptLine, transcribers, vector, type Writer } from './calls.ts';
import { identityOf, isEntity, toPlain } from './plain.ts';
import type { Tape } from './tape.ts';
import { Turn } from './turn.ts';

type Call = (...args: Loose[]) => Loose;

/** Sits on a world's methods and writes the host's calls to a tape. */
export class Tap {
  readonly #world: World;
  readonly #tape: Tape;
  readonly #afterTurn: () => void;
  readonly #wrapped: string[] = [];
  /** The entity that each id will mean when the tape is played. */
  readonly #cast = new Map<string, Entity>();
  readonly #writer: Writer;
  #stopHearing: () => void;
  #turn: Turn | null = null;
  /** Set until a respawn controller has answered. */
  #respawning: { readonly entity: Entity | undefined; rolls: number } | null = null;

  constructor(world: World, tape: Tape, afterTurn: () => void) {
    this.#world = world;
    this.#tape = tape;
    this.#afterTurn = afterTurn;
    for (const entity of world.entities()) this.#cast.set(entity.id, entity);
    const plain = (value: unknown): Loose =>
      toPlain(value, (entity) => (this.#isNamed(entity) ? { $entity: entity.id } : identityOf(entity)));
    this.#writer = {
      plain,
      entity: (ref) => (typeof ref === 'string' ? ref : ref.id),
      actor(ref) {
        if (typeof ref !== 'object' || ref === null) return ref;
        return isEntity(ref) && ref.present ? ref.id : plain(identityOf(ref));
      },
    };
    this.#stopHearing = world.onAny((event, type) => this.#hear(type, event));
    this.#wrapCalls();
    this.#keepHearingLast();
  }

  get inCall(): boolean {
    return this.#turn !== null;
  }

  remove(): void {
    for (const name of this.#wrapped) Reflect.deleteProperty(this.#world, name);
    this.#stopHearing();
  }

  #wrapCalls(): void {
    const world = this.#world;
    for (const [name, transcribe] of Object.entries(transcribers(world))) {
      this.#wrap(name, (call, args) => {
        if (world.calledByHost) this.#respawning = null;
        if (name === 'random' && this.#respawning?.entity?.alive === false) this.#respawning.rolls++;
        if (!world.calledByHost) return call(...args);
        if (args.some((arg) => isEntity(arg) && !this.#isNamed(arg))) return this.#unwritten(name, call, args);
        const lines = this.#transcribe(() => transcribe(this.#writer, ...args));
        return this.#record(
          () => call(...args),
          () => lines,
        );
      });
    }
    this.#wrap('respawn', (call, args) => (world.calledByHost ? this.#respawn(call, args) : call(...args)));
    this.#wrap('advance', (call, args) =>
      this.inCall
        ? call(...args)
        : this.#record(
            () => call(...args),
            () => [],
          ),
    );
  }

  /** Before the call, since a listener may change its arguments. What cannot be written, the world refuses too. */
  #transcribe(transcribe: () => ScriptLine): ScriptLine[] {
    try {
      return [transcribe()];
    } catch {
      return [];
    }
  }

  /** A call about one whom the tape cannot name changes nothing. A warning stands in for a hit's `cancel` event. */
  #unwritten(name: string, call: Call, args: Loose[]): unknown {
    const target = name === 'damage' ? args[0] : name === 'attack' ? args[1] : undefined;
    if (target === undefined) return call(...args);
    const text = `a hit on ${target.id ?? target} was cancelled, because its target or its attacker had left`;
    const expectingCancel = (): unknown => {
      const { unwritten } = this.#turn as Turn;
      const waiting = unwritten.push(target);
      try {
        return call(...args);
      } catch (error) {
        unwritten.splice(waiting - 1);
        throw error;
      }
    };
    return this.#record(expectingCancel, () => [{ emit: { event: 'warning', data: { text } } }]);
  }

  /** The file has no controller of the host's, so it is told the place, and how many dice were rolled to pick it. */
  #respawn(call: Call, args: Loose[]): RespawnResult {
    const entity: Entity | undefined = isEntity(args[0]) ? args[0] : this.#world.get(args[0]);
    const respawning = { entity, rolls: 0 };
    this.#respawning = respawning;
    const linesFor = (result: RespawnResult | undefined): ScriptLine[] => {
      const lines: ScriptLine[] = respawning.rolls === 0 ? [] : [{ random: respawning.rolls }];
      if (result?.outcome === 'ignored' || result?.outcome === 'pending') return lines;
      const position = result?.outcome === 'respawned' ? result.position : entity?.state.position;
      const at = result?.outcome === 'asked' ? 'ask' : vector(position);
      return [...lines, { respawn: { target: entity?.id, at } }];
    };
    try {
      return this.#record(() => call(...args), linesFor);
    } finally {
      this.#respawning = null;
    }
  }

  #record<Result>(call: () => Result, linesFor: (result: Result | undefined) => ScriptLine[]): Result {
    if (this.#turn !== null) {
      const result = call();
      this.#turn.calls.push(...linesFor(result));
      return result;
    }
    const turn = new Turn();
    const { tick } = this.#world;
    let returned: { result: Result } | undefined;
    this.#turn = turn;
    try {
      returned = { result: call() };
      return returned.result;
    } finally {
      this.#turn = null;
      // A call that was refused changed nothing. One whose listener threw has happened all the same.
      const lines = returned !== undefined || turn.heardAny ? linesFor(returned?.result) : [];
      for (const line of [...turn.cues, ...lines]) this.#tape.add(line);
      this.#tape.wait(this.#world.tick - tick);
      this.#afterTurn();
    }
  }

  #hear(type: string, event: Loose): void {
    this.#tape.events++;
    this.#respawning = null;
    if (type === 'spawn') this.#cast.set(event.target.id, event.target);
    this.#turn?.hear(type, event);
  }

  /** Then the calls made since the last event heard are those of this event's listeners. */
  #keepHearingLast(): void {
    const onAny = this.#world.onAny.bind(this.#world);
    for (const name of ['on', 'onAny']) {
      this.#wrap(name, (call, args) => {
        const stop = call(...args);
        this.#stopHearing();
        this.#stopHearing = onAny((event, type) => this.#hear(type, event));
        return stop;
      });
    }
  }

  /** False for one who left before the recording began, or whose id another has taken. */
  #isNamed(entity: Entity): boolean {
    return (this.#world.get(entity.id) ?? this.#cast.get(entity.id)) === entity;
  }

  #wrap(name: string, wrapper: (call: Call, args: Loose[]) => unknown): void {
    const world: Loose = this.#world;
    const call = world[name].bind(world);
    world[name] = (...args: unknown[]): unknown => wrapper(call, args);
    this.#wrapped.push(name);
  }
}
