import type { Core } from '../core.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { limits } from '../limits.ts';
import { compactMemories, type Memory, merged, setMemories } from './history.ts';

export interface Contribution {
  readonly actor: Actor;
  readonly dealt: number;
  /** Of all the damage that the contributors dealt, from 0 to 1. Equal parts if they dealt none. */
  readonly share: number;
}

/** Latest first. Someone who left and came back under the same id counts once. */
export function contributors(victim: Body, memories: readonly Memory[]): Contribution[] {
  const byId = new Map<string, { actor: Actor; dealt: number; share: number }>();
  let total = 0;
  for (const { attacker, dealt } of merged(memories).reverse()) {
    if (attacker === null || attacker.id === victim.id) continue;
    const known = byId.get(attacker.id);
    if (known !== undefined) known.dealt += dealt;
    else if (byId.size < limits.contributors) byId.set(attacker.id, { actor: attacker, dealt, share: 0 });
    else continue;
    total += dealt;
  }
  for (const each of byId.values()) each.share = total > 0 ? each.dealt / total : 1 / byId.size;
  return [...byId.values()];
}

export function extendCredit(core: Core, victim: Body, ticks: number): void {
  setMemories(
    victim,
    compactMemories(core, victim).map((memory) => ({ ...memory, until: memory.until + ticks })),
  );
}
