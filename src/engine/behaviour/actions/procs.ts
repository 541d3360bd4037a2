import { carriedFrom, NEVER, tickOf } from '../../base/ticks.ts';
import { NONE } from '../../base/values.ts';
import type { HitResult } from '../../contract/hits.ts';
import type { Proc } from '../../contract/procs.ts';
import type { CompiledProc } from '../../rulebook/grants.ts';
import { concernsCause } from '../../rulebook/steps.ts';
import type { Attached } from '../../state/attachments.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { lifeOf, type Order } from '../../state/held-cast.ts';
import { presentEntity, type WorldState } from '../../state/world-state.ts';
import { Run, runAction } from './run.ts';

/** A proc that something has set off, before its cooldown and its chance have had their say. */
interface Armed {
  readonly proc: CompiledProc;
  readonly own: Attached;
  readonly life: number;
  /** Null if there is nobody on the other side. */
  readonly other: EntityState | null;
  readonly otherLife: number;
  readonly hit: HitResult | null;
}

function arm(
  holder: EntityState | null,
  other: EntityState | null,
  hit: HitResult | null,
  concerns: (proc: Proc) => boolean,
): readonly Armed[] {
  if (!holder?.alive || !holder.loadout.hasProcs) return NONE;
  return holder.attachments.flatMap((own) =>
    own.broken
      ? []
      : own.grants.procs
          .filter(({ def }) => concerns(def))
          .map((proc) => ({ proc, own, life: holder.life, other, otherLife: lifeOf(other), hit })),
  );
}

function concernsAbility({ rules }: WorldState, { abilities }: Proc, id: string | null): boolean {
  return abilities?.some((word) => word === id || (id !== null && rules.abilities.get(id).hasTag(word))) ?? true;
}

function concernsHit(world: WorldState, proc: Proc, hit: HitResult): boolean {
  const { on, from } = proc;
  const origins = [hit.attack && 'attack', hit.ability && 'ability', hit.effect && 'pulse'].filter(
    (origin) => origin !== null,
  );
  const fromRightPlace = from?.some((origin) => (origin === 'other' ? origins.length === 0 : origins.includes(origin)));
  if (!(fromRightPlace ?? (hit.effect === null || on === 'kill'))) return false;
  if (!concernsCause(proc.causes, hit.type.lineage) || !concernsAbility(world, proc, hit.ability)) return false;
  if (on === 'miss' || on === 'dodge' || hit.missed) return hit.missed && (on === 'miss' || on === 'dodge');
  return on === 'hit' || (on === 'hurt' ? hit.dealt > 0 : hit.outcome === 'killed');
}

/** Call it once the hit has landed or missed. The procs run as reactions. */
export function queueHitProcs(world: WorldState, hit: HitResult): void {
  const target = hit.target as EntityState;
  const attacker = presentEntity(hit.attacker);
  if (attacker === target || world.calls.procChain?.open === false) return;
  const countsOnce = (proc: Proc): boolean => {
    for (let earlier = hit.follows; earlier !== null; earlier = earlier.follows)
      if (concernsHit(world, proc, earlier)) return false;
    return concernsHit(world, proc, hit);
  };
  const taken = ({ on }: Proc): boolean => on === 'hurt' || on === 'dodge';
  const dealing = arm(attacker, target, hit, (proc) => proc.on !== 'cast' && !taken(proc) && countsOnce(proc));
  const taking = arm(target, attacker, hit, (proc) => taken(proc) && countsOnce(proc));
  if (dealing.length + taking.length > 0) queue(world, [...dealing, ...taking]);
}

export function queueCastProcs(world: WorldState, caster: EntityState, { spell, targets }: Order): void {
  if (world.calls.procChain?.open === false) return;
  const armed = arm(
    caster,
    targets[0] ?? null,
    null,
    (proc) => proc.on === 'cast' && concernsAbility(world, proc, spell.type.id),
  );
  if (armed.length > 0) queue(world, armed);
}

function queue(world: WorldState, armed: readonly Armed[]): void {
  const { calls } = world;
  calls.later(() => {
    const inherited = calls.procChain?.fired;
    const fired = inherited ?? new Map<object, Set<object>>();
    for (const each of armed) {
      // At the start of a chain, two rings with one proc both fire.
      if (inherited?.get(each.proc)?.has(each.own.holder)) continue;
      calls.inProcChain({ fired, open: each.proc.def.chains ?? false }, () =>
        calls.attempt(() => fire(world, each, fired)),
      );
    }
  });
}

function fire(
  world: WorldState,
  { proc, own, life, other, otherLife, hit }: Armed,
  fired: Map<object, Set<object>>,
): void {
  const { holder } = own;
  const { chance, cooldown = 0 } = proc.def;
  if (!holder.alive || holder.life !== life || own.effect?.ended) return;
  const readyAt = holder.abilityState.procs.get(proc.key) ?? NEVER;
  if (tickOf(readyAt) > world.tick) return;
  const run = new Run('proc', holder, other ?? holder, own.scale);
  run.hit = hit;
  run.dealt = hit?.dealt ?? 0;
  run.marks = proc.marks;
  if (chance !== undefined && run.value(chance) <= world.dice.roll()) return;
  if (cooldown > 0) {
    const until = carriedFrom(readyAt, world.tick) + cooldown * world.rules.tickRate;
    holder.ownAbilities().procs = new Map(holder.abilityState.procs).set(proc.key, until);
  }
  fired.set(proc, (fired.get(proc) ?? new Set()).add(holder));
  // A listener may have respawned it since.
  const reachable = other?.life === otherLife;
  for (const action of proc.actions) {
    const needsOther = action.ifTarget !== null || (!action.toSelf && action.run === null);
    if ((reachable || !needsOther) && !runAction(world, action, run)) return;
  }
}
