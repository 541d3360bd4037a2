export type { Coverage, LeftOut, Played } from './coverage.ts';
export type { Game } from './files/layouts.ts';
export { type FileSource, memorySource } from './files/source.ts';
export { zipSource } from './files/zip.ts';
export type { LoadOptions } from './game-reader.ts';
export { packLimits } from './limits.ts';
export { type CheckReport, checkSources, type LoadedPacks, loadSources } from './load.ts';
export { formatProblem, type Problem, ProblemError, type Severity } from './problems/index.ts';
export { withItems } from './typed-items.ts';
