import { checkKeys } from './checks.ts';
import type { Blow } from './damage/hit.ts';

// What each call takes, so that a slip in plain JavaScript is an error as it is in TypeScript.
const SOURCE = ['attacker', 'direct', 'weapon', 'environment', 'command', 'effect'] as const;
const EXTRAS = ['from', 'marks', 'data', 'explain'] as const;

// biome-ignore format: one row a line
const KEYS = {
  createWorld: ['rules', 'seed', 'restore', 'onMissing', 'explain', 'respawn'],
  spawn: ['id', 'kind', 'name', 'species', 'team', 'tags', 'data', 'stats', 'state', 'equipment', 'inventory', 'protected'],
  update: ['name', 'team', 'tags', 'data'],
  modifier: ['bound', 'add', 'percent', 'multiply'],
  effect: ['seconds', 'level', 'source', 'overlap'],
  damage: ['amount', 'cause', 'spread', ...SOURCE, ...EXTRAS],
  attack: ['move', 'direct', ...EXTRAS],
  heal: ['amount', 'source', 'reason'],
  kill: ['cause', ...SOURCE],
  respawn: ['at'],
  importEntity: ['id'],
  format: ['locale', 'escape'],
} as const;

export function checkOptions<Given>(call: keyof typeof KEYS, given: Given): Given {
  return checkKeys(given, KEYS[call], `${call} option`);
}

/** Most blows have only these three keys, and comparing with constants costs next to nothing. */
export function checkBlow(blow: Blow): Blow {
  for (const key in blow) {
    if (key !== 'amount' && key !== 'cause' && key !== 'attacker') return checkKeys(blow, KEYS.damage, 'damage option');
  }
  return blow;
}
