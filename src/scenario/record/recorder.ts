import { type Loose, ScatheError, type Vocabulary, type World } from '../../engine/index.ts';
import { scenarioLimits } from '../limits.ts';
import type { RuleSetName } from '../rule-sets.ts';
import { expectEntity } from './expectations.ts';
import { Tap } from './tap.ts';
import { Tape } from './tape.ts';
import { toYaml } from './yaml.ts';

/** How the file is to name the world's rules. Their options are written down without being asked for. */
export interface RecordOptions {
  /** Defaults to `basic`. */
  rules?: RuleSetName;
  /** In place of `rules`: the path of a module that exports them, from where the file will be. */
  module?: string;
  packs?: readonly string[];
  gameplayConfig?: string;
  content?: object;
  title?: string;
}

export interface Recording {
  /** True once it has stopped by itself, because more would not fit the limits of a scenario. */
  readonly full: boolean;
  /** The scenario so far. Its last line expects the world to be as it is now, or as it was at `stop`. */
  toJSON(): object;
  toYaml(): string;
  /** Leaves the world as it was found. Not from a listener. */
  stop(): void;
}

/** Leaves room for the last `expect`, and for YAML being longer than JSON. */
const MOST_BYTES = scenarioLimits.bytes / 2;
const MOST_EVENTS = scenarioLimits.events * 0.9;

const recorded = new WeakSet<object>();

/** Writes down every call that the host makes from now on, as a scenario that plays them again exactly. */
export function recordWorld<V extends Vocabulary>(live: World<V>, options: RecordOptions = {}): Recording {
  const world = live as World<Loose>;
  if (recorded.has(world)) throw new ScatheError('this world is being recorded already. Stop that recording first.');
  const { title, rules, module, packs, gameplayConfig, content } = options;
  // Waits are written as whole ticks, so the part of one that the world carries is left behind.
  const restore = { ...world.save(), remainder: 0 };
  const start = { title, rules, module, packs, gameplayConfig, content, options: chosenOptions(world), restore };
  const startBytes = JSON.stringify(start).length;
  const startTime = world.time;
  const tape = new Tape(world.rules.settings.tickRate);
  let ending: object | null = null;
  let full = false;

  const tap = new Tap(world, tape, () => {
    const isLate = world.time - startTime > scenarioLimits.seconds / 2;
    full = startBytes + tape.bytes > MOST_BYTES || tape.events > MOST_EVENTS || isLate;
    if (full) stop();
  });
  recorded.add(world);

  function expectNow(): object {
    if (tap.inCall) throw new ScatheError('a recording cannot end in a listener. End it once the call has returned.');
    return { expect: Object.fromEntries(Array.from(world.entities(), (entity) => [entity.id, expectEntity(entity)])) };
  }

  function stop(): void {
    if (ending !== null) return;
    ending = expectNow();
    tap.remove();
    recorded.delete(world);
  }

  const toJSON = (): object => JSON.parse(JSON.stringify({ ...start, script: [...tape.lines, ending ?? expectNow()] }));
  return {
    get full(): boolean {
      return full;
    },
    toJSON,
    toYaml: () => toYaml(toJSON()),
    stop,
  };
}

function chosenOptions({ options, rules }: World): object | undefined {
  const chosen = Object.entries(options).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(rules.optionFields[name]?.initial),
  );
  return chosen.length === 0 ? undefined : Object.fromEntries(chosen);
}
