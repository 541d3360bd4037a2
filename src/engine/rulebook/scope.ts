import type { CompiledCause } from './causes.ts';
import type { StepList } from './data-steps.ts';
import type { Draft } from './draft.ts';
import type { FormulaScope } from './formulas/formula.ts';
import type { Table } from './table.ts';

/** What is compiled first, for the definitions that refer to it. */
export interface CompileScope extends FormulaScope {
  readonly tickRate: number;
  readonly causes: Table<CompiledCause>;
  /** The names of the rules' own steps, as places for those of attachments. */
  readonly order: Readonly<Record<StepList, readonly string[]>>;
  /** From each id and tag to the ids that it stands for. */
  readonly abilityWords: ReadonlyMap<string, ReadonlySet<string>>;
  readonly draft: Draft;
}

function idsByWord(defs: ReadonlyMap<string, { readonly tags?: readonly string[] }>): Map<string, Set<string>> {
  const byWord = new Map<string, Set<string>>();
  for (const [id, { tags = [] }] of defs) {
    for (const word of [id, ...tags]) byWord.set(word, (byWord.get(word) ?? new Set<string>()).add(id));
  }
  return byWord;
}

/** The words that formulas and narrowing fields can use. */
export function wordsOf(
  draft: Draft,
): Pick<CompileScope, 'abilityWords' | 'effectWords' | 'causeWords' | 'entityWords' | 'order'> {
  const names = (list: StepList): string[] => draft[list].map(({ name }) => name);
  return {
    abilityWords: idsByWord(draft.abilities),
    effectWords: idsByWord(draft.effects),
    causeWords: new Set(idsByWord(draft.causes).keys()),
    entityWords: new Set(['player', 'mob', ...idsByWord(draft.species).keys()]),
    order: { steps: names('steps'), healSteps: names('healSteps'), effectSteps: names('effectSteps') },
  };
}
