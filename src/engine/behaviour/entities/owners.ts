import { ScatheError, show } from '../../base/errors.ts';
import { limits } from '../../base/limits.ts';
import { NONE } from '../../base/values.ts';
import type { Actor } from '../../contract/actors.ts';
import { Changed } from '../../state/change-log.ts';
import type { EntityState } from '../../state/entity-state.ts';
import { presentEntity, type WorldState } from '../../state/world-state.ts';
import { updateBoundsOf } from '../stats/values.ts';

const depthOfPets = ({ pets }: EntityState): number =>
  pets.reduce((most, pet) => Math.max(most, 1 + depthOfPets(pet)), 0);

function ownerProblem(entity: EntityState, owner: Actor): string | null {
  const line = [entity.id];
  const below = depthOfPets(entity);
  for (let above: Actor | null = owner; above !== null; above = above.owner) {
    line.push(above.id);
    if (above === entity) return `owners would form a circle: ${line.map(show).join(' → ')}`;
    if (line.length + below > limits.dataDepth + 1) return `a pet has over ${limits.dataDepth} owners above it`;
  }
  return null;
}

/** Throws unless the entity can belong to this owner, on this team if one is given. */
export function checkOwner(entity: EntityState, owner: Actor, team: string | null | undefined): void {
  const problem = ownerProblem(entity, owner);
  if (problem !== null) throw new ScatheError(problem, ['owner']);
  if (team === undefined || team === owner.team) return;
  throw new ScatheError(`${show(entity.id)} is on the team of its owner, ${show(owner.id)}. Set it free first.`, [
    'team',
  ]);
}

export function setOwner(entity: EntityState, owner: Actor | null): void {
  leaveOwner(entity);
  entity.edit().owner = owner;
  presentEntity(owner)?.ownPets().add(entity);
  entity.home.pets.file(entity);
}

/** One who comes back gets the pets that it left here. */
export function reclaimPets(world: WorldState, owner: EntityState): void {
  for (const pet of world.pets.of(owner.id)) {
    if (presentEntity(pet.owner) !== null || ownerProblem(pet, owner) !== null) continue;
    setOwner(pet, owner);
    setTeam(world, pet, owner.team);
    world.touch(pet, Changed.identity);
  }
}

export function leaveOwner(entity: EntityState): void {
  presentEntity(entity.owner)?.ownPets().remove(entity);
}

export function setTeam(world: WorldState, entity: EntityState, team: string | null): void {
  if (entity.team === team) return;
  entity.edit().team = team;
  world.touch(entity, Changed.identity);
  updateBoundsOf(world, entity, NONE);
  for (const pet of entity.pets) setTeam(world, pet, team);
}
