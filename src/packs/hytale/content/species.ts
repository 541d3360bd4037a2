import type { ItemDef, SpeciesDef } from '../../../engine/index.ts';
import type { SpeciesData } from '../../../rules/hytale/index.ts';
import { UNKNOWN_HEALTH } from '../../../rules/hytale/species.ts';
import { quote } from '../../problems/index.ts';
import type { ItemAsset } from '../assets/model.ts';
import type { Role } from '../roles/roles.ts';
import { roleMoves } from './move-sets.ts';
import type { Grant } from './pace.ts';
import { rolePace } from './rotations.ts';
import { LOAD_THE_GAME, notLoaded, type Scope, stated } from './scope.ts';

/** An item of the packs, or one that the rules already have. */
export type FindItem = (written: string) => { id: string; slot: ItemDef['slot']; asset?: ItemAsset } | undefined;

export function toSpecies(role: Role, scope: Scope, findItem: FindItem, grant: Grant): SpeciesDef {
  const { health, missingTemplate, missingConfig } = role;
  if (missingTemplate !== undefined) {
    scope.gap(`It builds on ${notLoaded(missingTemplate)}, so it has only the armor and attacks that it names itself.`);
  }
  if (missingConfig !== undefined) scope.gap(`The attacks of ${notLoaded(missingConfig)}, are left out.`);
  const equipment: Record<string, string> = {};
  for (const written of [...role.armor, ...(role.offHand ? [role.offHand] : [])]) {
    const item = findItem(written);
    const slot = written === role.offHand ? 'offhand' : item?.slot;
    if (item && slot && slot !== 'mainhand') equipment[slot] = item.id;
    else scope.gap(`It goes without ${item ? `${quote(written)}, which is no armor` : notLoaded(written)}.`);
  }
  const held = findItem(role.held[0] ?? '')?.asset;
  const set = roleMoves(role, held, scope);
  const pace = rolePace(role, held, set, scope);
  const data: SpeciesData = {
    unknownPace: pace.unknown,
    equipment: Object.keys(equipment).length > 0 ? equipment : undefined,
    held: role.held.length > 0 ? role.held : undefined,
    effects: role.effect === undefined ? undefined : scope.needAll('effect', [role.effect]),
    invulnerable: role.invulnerable || undefined,
    knockbackMultiplier: role.knockbackScale,
    unknownHealth: typeof health === 'number' ? undefined : (health ?? whyNoHealth(missingTemplate)),
  };
  return stated({
    stats: { Health: { max: typeof health === 'number' ? health : UNKNOWN_HEALTH } },
    moves: set.moves,
    abilities: grant(pace, role),
    data: stated(data),
    caveat: scope.caveat,
  });
}

function whyNoHealth(template: string | undefined): string {
  return template === undefined ? 'it has no MaxHealth.' : `it comes from ${notLoaded(template)}. ${LOAD_THE_GAME}`;
}
