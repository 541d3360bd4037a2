import type { Pack } from '../engine/index.ts';
import type { PackFiles } from './files/find-packs.ts';
import type { Problem } from './problems/problem.ts';

export interface LoadOptions {
  /** Hytale: the gameplay config to play under. `Default` applies unless another is named. */
  readonly gameplayConfig?: string;
}

/** What one game makes of its packs. */
export interface Reading {
  /** All the packs as one. Only used when `problems` holds no error. */
  readonly pack: Pack;
  /** What loading itself met. An error stops a load; the rest become its notes. */
  readonly problems: readonly Problem[];
  /** What only a check looks for. Called even when `problems` holds errors. */
  findings(): Problem[];
}

/** Reads packs of one game, in load order. A broken file is a problem in the result, not a throw. */
export type GameReader = (packs: readonly PackFiles[], options: LoadOptions) => Promise<Reading>;

/** Tags the items and causes of the user's copy of the game, which a comparison counts as built in. */
export const GAME_ASSET = 'game_asset';
