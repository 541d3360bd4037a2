import type { AttackOptions } from '../../../contract/moves.ts';
import type { Checked } from '../../../state/checked.ts';
import type { EntityState } from '../../../state/entity-state.ts';
import { presentEntity } from '../../../state/world-state.ts';
import type { Boost } from '../attack.ts';
import { attack, isUnplanned, unplannedHit } from '../attack.ts';
import type { Kind, Run } from '../run.ts';
import { gotThrough } from '../run.ts';
import { shownDamage } from './damage.ts';

export const strike: Kind = {
  hits: true,
  compile(def, site) {
    if (def.to === 'self') throw site.error('a strike lands on the target', 'to');
    const move = def.strike === true ? undefined : def.strike;
    const multiplier = site.optional('multiplier', { min: 0 });
    const bonus = site.optional('bonus', { scaled: true });
    const boostOf = (run: Run): Boost => ({
      multiplier: multiplier(run) ?? 1,
      bonus: bonus(run) ?? 0,
      ability: run.ability,
    });
    const optionsOf = (run: Run): Checked<AttackOptions> => ({ move, marks: run.marksFor(def), data: run.data });

    // Which causes it has depends on the weapon, so each is asked, and those that it lacks have no number.
    for (const cause of site.scope.causes.byId.values()) {
      const shown = (run: Run, recipient: EntityState): number => {
        const part = unplannedHit(run.source as EntityState, recipient, optionsOf(run), cause, run, boostOf(run));
        return shownDamage(run, part, part.attack!.move.spread);
      };
      site.show(['damage', cause.id], shown, (caster) => isUnplanned(caster, move, cause.id));
    }

    return (run, recipient) => {
      const world = run.stage;
      const attacker = presentEntity(run.source);
      if (attacker === null) return false;
      const boost = boostOf(run);
      const { hits } = world.calls.change(() => attack(world, attacker, recipient, optionsOf(run), boost));
      for (const hit of hits) run.noteHit(hit);
      return hits.some(gotThrough);
    };
  },
};
