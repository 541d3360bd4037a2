import { type Entity, type EntitySave, plainText, ScatheError } from 'scathe';
import type { Parcel } from '../items/parcel.ts';
import type { Setup } from '../options.ts';
import type { Player } from './player.ts';

export interface PlayerSave {
  entity: EntitySave;
  /** Seconds left by intent, so that leaving or moving resets no cooldown. */
  cooldowns: [string, number][];
  lastHits?: Player['lastHits'];
  owed?: Parcel[];
  grounds?: string[];
  /** The room made this save as the player left it. */
  left?: boolean;
}

export function saveBody(player: Player): PlayerSave {
  const cooldowns = Array.from(player.dueAt.keys(), (intent): [string, number] => [intent, player.cooldown(intent)]);
  const { entity, lastHits } = player;
  return { entity: entity.world.exportEntity(entity), cooldowns, lastHits };
}

export function restorePlayer(setup: Setup, save: string, create: (entity: Entity) => Player): Player {
  const { world, onMissing } = setup;
  const saved: PlayerSave = JSON.parse(save);
  const { entity, missing } = world.importEntity(saved.entity);
  if (missing.length > 0) {
    if (onMissing === undefined) {
      const names = [...new Set(missing.map(({ kind, id }) => `${kind} "${plainText(id)}"`))].join(', ');
      throw new ScatheError(`this room's rules lack the player's ${names}. Add them, or pass onMissing to drop them.`);
    }
    onMissing(missing);
  }
  const player = create(entity);
  for (const [intent, seconds] of saved.cooldowns) player.dueAt.set(intent, world.time + seconds);
  player.lastHits = saved.lastHits ?? [];
  player.cutShort = saved.left !== true;
  for (const parcel of saved.owed ?? []) player.receive(parcel);
  for (const id of saved.grounds ?? []) player.grounds.add(id);
  return player;
}
