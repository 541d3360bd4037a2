// The calls that concern the world as a whole.
import type { Snapshot } from '../contract/world.ts';
import type { WorldState } from '../state/world-state.ts';
import { resendTimers } from './changes.ts';

export { drainChanges } from './changes.ts';
export { importEntity } from './save/import-entity.ts';
export { setRules } from './save/set-rules.ts';
export { exportEntity, save } from './save/write.ts';

export function random(world: WorldState): number {
  return world.dice.roll();
}

export function reseed(world: WorldState, seed: number): void {
  world.dice.reseed(seed);
}

export function emit(world: WorldState, type: string, event: unknown): void {
  world.events.post(type, event);
}

export function warn(world: WorldState, text: string): void {
  world.warn(text);
}

export function snapshot(world: WorldState): Snapshot {
  world.requireReal('snapshot');
  world.calls.requireIdle('snapshot');
  return world.history.snapshot(world.tick);
}

export function rollback(world: WorldState, mark: unknown): void {
  world.requireReal('rollback');
  world.calls.requireIdle('rollback');
  const left = world.tick;
  world.history.rollback(mark);
  if (world.tick < left) resendTimers(world);
}
