import { entriesOf } from '../../../base/values.ts';
import { hitDetails } from '../../../rulebook/causes.ts';
import { rollBetween } from '../../../rulebook/formulas/dice.ts';
import type { EntityState } from '../../../state/entity-state.ts';
import { LiveHit } from '../../damage/live-hit.ts';
import { land } from '../../damage/pipeline.ts';
import { capped } from '../../stats/amounts.ts';
import type { Modifying } from '../../stats/modify.ts';
import { modified, modifiedBothWays } from '../../stats/modify.ts';
import type { Kind, Run } from '../run.ts';
import { gotThrough } from '../run.ts';

/** With nobody to land on, only the doer's modifiers count, and of those only the ones that ask nothing of a target. */
export function shownModified(run: Run, of: 'damage' | 'healing', amount: number, about: Modifying): number {
  if (!run.standIn) return modifiedBothWays(run.stage, of, amount, about, null);
  return capped(modified(run.stage, run.source, of, amount, about, null, true));
}

/** What a hit would be as the first step gets it, and rounded. The run's dice stand in for its spread. */
export function shownDamage(run: Run, hit: LiveHit, spread: number | undefined): number {
  const world = run.stage;
  const raw = capped(spread ? hit.raw * rollBetween(run.dice, 1 - spread, 1 + spread) : hit.raw);
  Object.assign(hit, { raw, amount: raw });
  const taken = shownModified(run, 'damage', raw, hit);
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
      site.show(['damage', id], (run, recipient) => shownDamage(run, hitOf(run, recipient), def.spread));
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
