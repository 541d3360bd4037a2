import type { Pack } from '../engine/index.ts';
import { findPacks, type Game } from './files/find-packs.ts';
import type { FileSource } from './files/source.ts';
import type { GameReader, LoadOptions } from './game-reader.ts';
import { readHytalePacks } from './hytale/index.ts';
import { readJavaPacks } from './java/index.ts';
import { type Problem, ProblemError, problemError, tidyProblems } from './problems/index.ts';

/** Several packs as one, for `rules.withPack`. */
export type LoadedPacks = Pack & {
  readonly game: Game;
  /** Warnings and notes from loading, such as the summary of references to the game's own assets. */
  readonly notes: readonly Problem[];
};

export interface CheckReport {
  readonly packs: readonly { readonly name: string; readonly game: Game }[];
  /** In file and line order. */
  readonly findings: readonly Problem[];
}

const READERS: Record<Game, GameReader> = { hytale: readHytalePacks, java: readJavaPacks };
export const GAME_NAMES: Record<Game, string> = { hytale: 'Hytale', java: 'Minecraft' };

/** Loads packs of one game in order: a later pack's asset replaces an earlier one's. Throws a `ProblemError`. */
export async function loadSources(sources: readonly FileSource[], options: LoadOptions = {}): Promise<LoadedPacks> {
  const packs = sources.flatMap(findPacks);
  const [first] = packs;
  if (!first) throw problemError({ file: 'packs' }, 'not-a-pack', 'no pack was given.', 'Name at least one.');
  const stranger = packs.find(({ game }) => game !== first.game);
  if (stranger) {
    const message = `is a ${GAME_NAMES[stranger.game]} pack, but ${first.name} is for ${GAME_NAMES[first.game]}.`;
    throw problemError({ file: stranger.name }, 'wrong-game', message, 'Load packs of one game.');
  }
  const { pack, problems } = await READERS[first.game](packs, options);
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new ProblemError(tidyProblems(errors));
  return { ...pack, game: first.game, notes: tidyProblems(problems) };
}

/** Checks each game's packs together. Only what is no pack at all, or is past a limit, throws a `ProblemError`. */
export async function checkSources(sources: readonly FileSource[]): Promise<CheckReport> {
  const packs = sources.flatMap(findPacks);
  const findings: Problem[][] = [];
  for (const game of new Set(packs.map((pack) => pack.game))) {
    const reading = await READERS[game](
      packs.filter((pack) => pack.game === game),
      {},
    );
    findings.push([...reading.problems], reading.findings());
  }
  return { packs: packs.map(({ name, game }) => ({ name, game })), findings: tidyProblems(findings.flat()) };
}
