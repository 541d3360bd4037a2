import { entriesOf } from '../../../base/values.ts';
import { hitDetails } from '../../../rulebook/causes.ts';
import { rollBetween } from '../../../rulebook/formulas/dice.ts';
import type { EntityState } from '../../../state/entity-state.ts';
import { LiveHit } from '../../damage/live-hit.ts';
import { land } from '../../damage/pipeline.ts';
import { capped } from '../../stats/amounts.ts';
import { modified } from '../../stats/modify.ts';
import type { Kind, Run } from '../run.ts';
import { gotThrough } from '../run.ts';

/** What a hit would be as the first step gets it, and rounded. The run's dice stand in for its spread. */
export function shownDamage(run: Run, recipient: EntityState, hit: LiveHit, spread: number | undefined): number {
  const world = run.stage;
  const raw = capped(spread ? hit.raw * rollBetween(run.dice, 1 - spread, 1 + spread) : hit.raw);
  Object.assign(hit, { raw, amount: raw });
  const dealt = capped(modified(world, run.source, 'damage', raw, hit));
  // With no target, a tooltip stands the caster in for one, and what it takes is beside the point.
  const taken = recipient === run.source ? dealt : capped(modified(world, recipient, 'damageTaken', dealt, hit));
  return world.rules.round?.(taken) ?? taken;
}

export const damage: Kind = {
  hits: true,
  compile(def, site) {
    const parts = entriesOf(def.damage).map(([id, written]) => {
      const [cause, details] = [site.scope.causes.get(id), hitDetails(id, site.source)];
      const amount = site.amount(written, ['damage', id], { scaled: true, min: 0, hidden: true });
      const hitOf = (run: Run, recipient: EntityState): LiveHit =>
        new LiveHit(recipient, cause, amount(run), run.source, details, run.marksFor(def));
      site.show(['damage', id], (run, recipient) => shownDamage(run, recipient, hitOf(run, recipient), def.spread));
      return hitOf;
    });
    return (run, recipient) => {
      const { life } = recipient;
      let follows: LiveHit | null = null;
      let through = parts.length === 0;
      for (let index = 0; index < parts.length && recipient.alive && recipient.life === life; index++) {
        const hit: LiveHit = parts[index]!(run, recipient);
        if (follows !== null) hit.ownExtras().follows = follows;
        if (run.data !== null) hit.ownExtras().data = run.data;
        run.noteHit(land(run.stage, hit, def));
        if (hit.missed) break;
        through ||= gotThrough(hit);
        if (hit.outcome !== 'cancelled') follows = hit;
      }
      return through;
    };
  },
};
