import type { Pack } from '../engine/index.ts';
import { type Coverage, type Holding, tally } from './coverage.ts';
import { findPacks, type PackFile, type PackFiles } from './files/find-packs.ts';
import type { Game } from './files/layouts.ts';
import type { FileSource } from './files/source.ts';
import type { LoadOptions } from './game-reader.ts';
import { groupBy } from './group-by.ts';
import { type Problem, ProblemError, problemError, tidyProblems } from './problems/index.ts';
import { type GameReading, readGame } from './read-game.ts';

/** Several packs as one, for `rules.withPack`. */
export type LoadedPacks = Pack & {
  readonly game: Game;
  /** Warnings and notes from loading, such as the summary of references to the game's own assets. */
  readonly notes: readonly Problem[];
  readonly coverage: Coverage;
};

export interface CheckReport {
  readonly packs: readonly { readonly name: string; readonly game: Game }[];
  /** In file and line order. */
  readonly findings: readonly Problem[];
  readonly coverage: Coverage;
}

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
  const { pack, problems, holdings } = await readSound(first.game, packs, options);
  const notes = problems.map(
    (problem): Problem => (problem.severity === 'error' ? { ...problem, severity: 'warning' } : problem),
  );
  return { ...pack, game: first.game, notes: tidyProblems(notes), coverage: tally(holdings()) };
}

/** Throws for an error, or with `skipBroken` reads again as if its file could not be parsed. */
async function readSound(game: Game, packs: readonly PackFiles[], options: LoadOptions): Promise<GameReading> {
  const skipped = new Map<string, Problem[]>();
  const unlessSkipped = (file: PackFile): PackFile => {
    const faults = skipped.get(file.file);
    return faults ? { ...file, text: () => Promise.reject(new ProblemError(faults)) } : file;
  };
  for (;;) {
    const given = packs.map((pack) => ({ ...pack, files: pack.files.map(unlessSkipped) }));
    const reading = await readGame(game, given, options);
    const errors = reading.problems.filter((problem) => !reading.isPassable(problem) && !skipped.has(problem.file));
    if (errors.length === 0) return reading;
    const byFile = groupBy(errors, ({ file }) => file);
    const spared = packs.flatMap(({ files }) =>
      files.filter((file) => byFile.has(file.file) && !reading.isEssential(file)),
    );
    if (!options.skipBroken || spared.length < byFile.size) throw new ProblemError(tidyProblems(errors));
    for (const [file, faults] of byFile) skipped.set(file, faults);
  }
}

/** Checks each game's packs together. Only what is no pack at all, or is past a limit, throws a `ProblemError`. */
export async function checkSources(
  sources: readonly FileSource[],
  options: Pick<LoadOptions, 'rules'> = {},
): Promise<CheckReport> {
  const packs = sources.flatMap(findPacks);
  const findings: Problem[][] = [];
  const holdings: Holding[][] = [];
  for (const game of new Set(packs.map((pack) => pack.game))) {
    const reading = await readGame(
      game,
      packs.filter((pack) => pack.game === game),
      { ...options, wholeGame: false, isCheck: true },
    );
    findings.push([...reading.problems], await reading.findings());
    holdings.push(reading.holdings());
  }
  return {
    packs: packs.map(({ name, game }) => ({ name, game })),
    findings: tidyProblems(findings.flat()),
    coverage: tally(holdings.flat()),
  };
}
