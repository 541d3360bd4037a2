import { deepEqual } from '../../base/values.ts';
import { breakOff, tell } from '../../behaviour/abilities/interrupt.ts';
import { MissingContentError, type RuleChange, type RuleChangeOptions } from '../../contract/restoring.ts';
import type { Rules } from '../../contract/rules.ts';
import { TABLE_OF } from '../../contract/vocabulary.ts';
import type { HeldCast } from '../../state/held-cast.ts';
import { WorldState } from '../../state/world-state.ts';
import { renameInWorld } from './rename.ts';
import { fillWorld } from './restore.ts';
import { type StackHandles, save } from './write.ts';

/** A save and a restore in place, so that a live world and a stored one take a change of rules in the same way. */
export function setRules(world: WorldState, rules: Rules, { rename, onMissing }: RuleChangeOptions): RuleChange {
  world.requireReal('setRules');
  world.calls.requireIdle('setRules');
  const stacks: StackHandles = new Map();
  const saved = save(world, stacks);
  // Whatever can go wrong does so here first.
  const rehearsal = new WorldState(world.api, rules, world.host, world.callbacks, 0);
  renameInWorld(saved, rename, rehearsal.rules);
  const missing = fillWorld(rehearsal, saved);
  if (missing.length > 0 && onMissing === undefined) throw new MissingContentError('the world', missing);

  const changed = differences(world.publicRules, rules);
  const effects = [...world.entities.all()].flatMap((entity) => entity.effectList.all);
  const casts = [...world.entities.all()].flatMap(({ casting }) => casting ?? []);
  world.switchRules(rules);
  for (const timed of [...effects, ...world.timers.all()]) timed.stop();
  fillWorld(world, saved, { stacks, effects: new Map(effects.map((effect) => [effect.serial, effect])) });
  world.calls.change(() => endOutdatedCasts(world, casts));
  if (missing.length > 0) onMissing?.(missing);
  return { changed };
}

/**
 * Tells of the casts that the new rules cannot play. Part of a channel has landed under the old rules, so the rest does
 * not land under other ones.
 */
function endOutdatedCasts(world: WorldState, before: readonly HeldCast[]): void {
  for (const old of before) {
    const now = old.caster.casting;
    if (now === null) tell(world, 'castInterrupt', old, { reason: 'rules-changed', by: null, lockout: 0 });
    else if (now.channel && !deepEqual(old.spell.type.def, now.spell.type.def))
      breakOff(world, old.caster, 'rules-changed');
  }
}

function differences(before: Rules, after: Rules): RuleChange['changed'] {
  const tables = Object.entries({ ...TABLE_OF, slot: 'slots', set: 'sets' } as const);
  return tables.flatMap(([kind, table]) => {
    const defIn = (rules: Rules, id: string): object | undefined => {
      const entry = rules[table].get(id);
      return entry !== undefined && 'def' in entry ? entry.def : entry;
    };
    return [...new Set([...before[table].keys(), ...after[table].keys()])].flatMap((id) => {
      const [old, now] = [defIn(before, id), defIn(after, id)];
      if (deepEqual(old, now)) return [];
      const change = old === undefined ? 'added' : now === undefined ? 'removed' : 'changed';
      return { kind, id, change } as RuleChange['changed'][number];
    });
  });
}
