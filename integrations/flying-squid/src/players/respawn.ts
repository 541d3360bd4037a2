import type { Vector } from 'scathe';
import { Vec3 } from 'vec3';
import type { Bridge } from '../bridge.ts';
import { canSend, type Player, type Server } from '../host.ts';
import { resend } from '../items/inventory.ts';
import type { Session } from './session.ts';

export function spawnPointOf(session: Session | undefined): Vector | null {
  return session?.player.spawnPoint.floored().offset(0.5, 0, 0.5) ?? null;
}

/** The server would grant it to the living too, with full health. */
export function requestRespawn({ bridge, player, entity }: Session): void {
  const waiting = (): boolean => entity.present && !entity.alive;
  if (waiting()) player.behavior('requestRespawn', {}, () => waiting() && bridge.world.respawn(entity));
}

/** A client forgets its chunks. Unloading them first would lose what was built in a world with no folder. */
async function resendChunks(serv: Server, player: Player): Promise<void> {
  const [chunkX, chunkZ] = [Math.floor(player.position.x / 16), Math.floor(player.position.z / 16)];
  if (canSend(serv, 'update_view_position')) player._client.write('update_view_position', { chunkX, chunkZ });
  const held = Object.keys(player.loadedChunks);
  await player.worldSendRestOfChunks();
  for (const key of held.filter((each) => each in player.loadedChunks)) {
    const [x = 0, z = 0] = key.split(',').map(Number);
    await player.sendChunk(x, z, await player.world.getColumn(x, z));
  }
}

/** Other clients hold a corpse, which only a fresh spawn replaces. */
function reappear(serv: Server, player: Player): void {
  for (const other of serv.players.filter((each) => each !== player)) {
    other.despawnEntities([player]);
    other.nearbyEntities = other.nearbyEntities.filter((each) => each !== player);
  }
  player.knownPosition = player.position;
  player.nearbyEntities = [];
  player.updateAndSpawn();
}

export function handleRespawns(bridge: Bridge): void {
  const { serv, world, sessions } = bridge;
  world.on('respawn', ({ target, position }) => {
    const session = sessions.get(target);
    if (session === undefined) return;
    const { player } = session;
    const { x, y, z } = position ?? player.spawnPoint;
    player._sendRespawn();
    player.sendSelfPosition(new Vec3(x, y, z));
    session.gear.read();
    resend(bridge, player);
    player._client.write('held_item_slot', { slot: player.heldItemSlot });
    player.setXp(player.xp);
    reappear(serv, player);
    session.show();
    resendChunks(serv, player).catch((error) => serv.emit('clientError', player._client, error));
  });
}
