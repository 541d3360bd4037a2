import type { Actor } from '../../engine/index.ts';

export function isPlayer(actor: Actor | null): boolean {
  return actor?.kind === 'player';
}
