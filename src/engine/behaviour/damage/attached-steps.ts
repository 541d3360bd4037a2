import { NONE, NOTHING } from '../../base/values.ts';
import type { Actor } from '../../contract/actors.ts';
import { type CompiledStep, concernsCause, pipelineOf } from '../../rulebook/steps.ts';
import { EntityState } from '../../state/entity-state.ts';
import { standingOf } from '../../state/remains.ts';
import type { LiveHit } from './live-hit.ts';

/** Gives the hit the steps of what its attacker and its target have attached, in their places among the rules' own. */
export function addAttachedSteps(hit: LiveHit): void {
  const { pipeline, lineage } = hit.type;
  const added: CompiledStep[] = [];
  const addFrom = (holder: Actor | null, dealt: boolean): void => {
    // One who has died or left still shapes its hits, but has nothing to pay with.
    const lives = holder instanceof EntityState && holder.alive;
    for (const own of lives && !holder.loadout.hasSteps ? NONE : standingOf(holder).attachments) {
      for (const { def, name, position, dealt: side } of own.broken ? NONE : own.grants.steps) {
        if (side !== dealt || !concernsCause(def.causes, lineage)) continue;
        const { filter } = def;
        const { commit, lethal, react } = lives ? def : NOTHING;
        added.push({
          name,
          position,
          causes: undefined,
          tagBit: 0,
          tag: null,
          noteIndex: pipeline.noNotes.length + added.length,
          filter: filter && ((subject, api) => filter(subject, api, own)),
          commit: commit && ((subject, api, note) => commit(subject, api, own, note)),
          lethal: lethal && ((subject, api) => lethal(subject, api, own)),
          react: react && ((subject, api, note) => react(subject, api, own, note)),
        });
      }
    }
  };
  addFrom(hit.attacker, true);
  addFrom(hit.target, false);
  if (added.length === 0) return;
  hit.ownExtras().pipeline = pipelineOf(
    [...pipeline.all, ...added].sort((one, other) => one.position - other.position),
  );
}
