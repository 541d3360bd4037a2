import type { Placement } from '../rulebook/ordered.ts';
import type { Loose, Vocabulary } from '../vocabulary.ts';
import type { World } from '../world.ts';
import type { Hit, HitResult, LethalHit } from './hit.ts';

/** One named part of the damage pipeline. Whatever `filter` returns is its note to its own later hooks. */
export interface Step<V extends Vocabulary = Vocabulary, Name extends string = string, Note = Loose>
  extends Placement<V, Name> {
  /** Only for these causes and their children. */
  causes?: readonly V['cause'][];
  /** Only for targets with this tag. */
  tag?: string;
  /** May read the world, change the amount, cancel, roll, mark and stage. It also runs for previews. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most filters return nothing
  filter?(hit: Hit<V>, world: World<V>): Note | void;
  /** Pays the hit's costs, such as wear, once no step has cancelled and before health changes. It may not start a hit. */
  commit?(hit: HitResult<V>, world: World<V>, note: Note | undefined): void;
  /** Runs when the hit would kill, until one step calls `hit.rescue`. It may not start a hit. */
  lethal?(hit: LethalHit<V>, world: World<V>): void;
  /** Runs once the state has settled, and may do anything. */
  react?(hit: HitResult<V>, world: World<V>, note: Note | undefined): void;
}

/** A step that can be written apart from the rules that use it. Annotate `hit` to type it for one rule set. */
export function defineStep<const Name extends string, V extends Vocabulary = Vocabulary, Note = undefined>(
  step: Step<V, Name, Note>,
): Step<Loose, Name> {
  return step;
}

/** Every step in one shape, which keeps the pipeline's loops fast. */
export interface LoadedStep {
  readonly name: string;
  readonly causes: readonly string[] | undefined;
  readonly tagBit: number;
  /** Set when more tags are in use than there are bits, so that the bit alone does not decide. */
  readonly tag: string | null;
  /** Where its note is kept, or -1 if nothing would read it. */
  readonly noteIndex: number;
  readonly filter: Step['filter'];
  readonly commit: Step['commit'];
  readonly lethal: Step['lethal'];
  readonly react: Step['react'];
}

export type Pipeline = Readonly<Record<'filters' | 'commits' | 'lethals' | 'reacts', readonly LoadedStep[]>> & {
  readonly notes: number;
};

const TAG_BITS = 30;

export function tagBitsOf(steps: readonly Step[]): Map<string, number> {
  const tags = new Set(steps.flatMap((step) => step.tag ?? []));
  return new Map([...tags].map((tag, index) => [tag, 1 << (index % TAG_BITS)]));
}

export function loadSteps(steps: readonly Step[], tagBits: ReadonlyMap<string, number>): LoadedStep[] {
  let notes = 0;
  return steps.map(({ name, causes, tag, filter, commit, lethal, react }) => ({
    name,
    causes,
    tagBit: tag === undefined ? 0 : tagBits.get(tag)!,
    tag: tagBits.size > TAG_BITS ? (tag ?? null) : null,
    noteIndex: filter && (commit ?? react) ? notes++ : -1,
    filter,
    commit,
    lethal,
    react,
  }));
}
