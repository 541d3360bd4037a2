import { NO_ENTRIES, NONE } from '../base/values.ts';
import type { StepList } from '../rulebook/data-steps.ts';
import type { PlacedStep } from '../rulebook/grants.ts';
import type { CompiledModifier } from '../rulebook/modifiers.ts';
import type { CompiledProc } from '../rulebook/procs.ts';
import type { CompiledRegeneration } from '../rulebook/regeneration.ts';
import type { Attached } from './attachments.ts';

/** A modifier, a proc or a step, with the attachment that gives it. */
export interface Held<Part> {
  readonly own: Attached;
  readonly part: Part;
}

type Index<Part> = ReadonlyMap<string, readonly Held<Part>[]>;

/** What some attachments give, sorted the first time that it is asked for. It is made anew when they change. */
export class Granted {
  readonly attachments: readonly Attached[];
  #statModifiers: Index<CompiledModifier> | null = null;
  #modifiers: Index<CompiledModifier> | null = null;
  #procs: Index<CompiledProc> | null = null;
  #steps: Index<PlacedStep> | null = null;
  #regeneration: Index<CompiledRegeneration> | null = null;
  #ranks: ReadonlyMap<string, number> | null = null;

  constructor(attachments: readonly Attached[]) {
    this.attachments = attachments;
  }

  /** Those with a formula or a condition. */
  statModifiers(stat: string): readonly Held<CompiledModifier>[] {
    this.#statModifiers ??= this.#index(({ grants }) => grants.workedModifiers.map((part) => [part.moves, part]));
    return this.#statModifiers.get(stat) ?? NONE;
  }

  modifiers(of: string): readonly Held<CompiledModifier>[] {
    this.#modifiers ??= this.#index(({ grants }) => grants.otherModifiers.map((part) => [part.moves, part]));
    return this.#modifiers.get(of) ?? NONE;
  }

  procs(list: string): readonly Held<CompiledProc>[] {
    this.#procs ??= this.#index(({ grants, broken }) =>
      broken ? NONE : grants.procs.map((part) => [part.moment!.list, part]),
    );
    return this.#procs.get(list) ?? NONE;
  }

  steps(list: StepList): readonly Held<PlacedStep>[] {
    this.#steps ??= this.#index(({ grants, broken }) =>
      broken ? NONE : STEP_LISTS.flatMap((each) => grants[each].map((part) => [each, part] as const)),
    );
    return this.#steps.get(list) ?? NONE;
  }

  get regeneration(): readonly Held<CompiledRegeneration>[] {
    this.#regeneration ??= this.#index(({ grants }) => grants.regeneration.map((part) => ['', part]));
    return this.#regeneration.get('') ?? NONE;
  }

  /** The highest rank of each ability. */
  get ranks(): ReadonlyMap<string, number> {
    if (this.#ranks !== null) return this.#ranks;
    const ranks = new Map<string, number>();
    for (const { grants, broken } of this.attachments) {
      for (const [id, rank] of broken ? NONE : grants.abilities) ranks.set(id, Math.max(rank, ranks.get(id) ?? 0));
    }
    this.#ranks = ranks;
    return ranks;
  }

  #index<Part>(partsOf: (own: Attached) => readonly (readonly [string, Part])[]): Index<Part> {
    let index: Map<string, Held<Part>[]> | undefined;
    for (const own of this.attachments) {
      for (const [key, part] of partsOf(own)) {
        index ??= new Map();
        if (index.get(key)?.push({ own, part }) === undefined) index.set(key, [{ own, part }]);
      }
    }
    return index ?? NO_ENTRIES;
  }
}

const STEP_LISTS = ['steps', 'healSteps', 'effectSteps'] as const;

export const NOTHING_GRANTED: Granted = new Granted(NONE);
