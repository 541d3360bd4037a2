// Where flying-squid 1.12 and the protocol have drifted apart.
import { canSend, gameModeOf, type Packet, type Player, type Server, since } from '../host.ts';

const DEGREES_A_STEP = 360 / 256;

/** The server compares with 0, but the field now decodes as a word. */
export function asksToRespawn({ actionId, payload }: Packet): boolean {
  return ['perform_respawn', 0].includes(actionId ?? payload);
}

/** From 1.21.3 `onGround` arrives inside `flags`. */
export function mendIncoming(packet: Packet): void {
  if (packet.flags?.onGround !== undefined) packet.onGround = packet.flags.onGround;
}

/** The dimension is a name from 1.19, and everything moves into `worldState` in 1.20.5. */
function respawnPacket(serv: Server, player: Player, packet: Packet): Packet {
  const { worldState, worldType } = serv.registry.loginPacket ?? {};
  const previousGamemode = player.prevGameMode;
  if (worldState === undefined) return { ...packet, previousGamemode, dimension: worldType ?? packet.dimension };
  const { worldName: name, hashedSeed } = packet;
  return {
    worldState: { ...worldState, name, hashedSeed, gamemode: gameModeOf(player), previousGamemode },
    copyMetadata: 0,
  };
}

/** These packets take degrees, where the server keeps 256ths of a turn, and from 1.21.3 a speed. */
function atRest(packet: Packet): Packet {
  return { dx: 0, dy: 0, dz: 0, ...packet, yaw: packet.yaw * DEGREES_A_STEP, pitch: packet.pitch * DEGREES_A_STEP };
}

function mendOutgoing(serv: Server, player: Player, name: string, packet: Packet): [string, Packet] {
  if (name === 'respawn') return [name, respawnPacket(serv, player, packet)];
  if (name === 'position') return [name, atRest(packet)];
  const renamed = name === 'entity_teleport' && canSend(serv, 'sync_entity_position');
  return renamed ? ['sync_entity_position', atRest(packet)] : [name, packet];
}

export function mendPlayer(serv: Server, player: Player): void {
  const client = player._client;
  const write = client.write.bind(client);
  // What moves nearby is told to a client that has no world yet, and is then taken as known to it.
  let hasWorld = false;
  client.write = (name, packet) => {
    if (name === 'login') {
      hasWorld = true;
      player.nearbyEntities = [];
    }
    if (hasWorld || !('entityId' in packet || 'entityIds' in packet))
      write(...mendOutgoing(serv, player, name, packet));
  };
  // From 1.20.2 a player is spawned like any entity, and sends its view distance before the server listens.
  if (since(serv, '1.20.2')) player.entityType = serv.registry.entitiesByName.player.id;
  player.view ??= serv._server.options['view-distance'];
}

/** The list goes to everyone but the newcomer, whose client then shows nobody to fight. */
export function mendPlayerList(serv: Server): void {
  const send = serv._sendPlayerList;
  serv._sendPlayerList = (to) => {
    send(to);
    send({ _client: to._client, _writeOthers: (name, packet) => to._client.write(name, packet) });
  };
}
