import { Vec3 } from 'vec3';
import { gameModeOf, type Packet, type Player, type Server, since } from '../host.ts';
import { lastSlot } from '../items/inventory.ts';

type Check = (packet: Packet, player: Player, serv: Server) => boolean;

const WORLD_BORDER = 30_000_000;
const LONGEST_CHAT = 256;
/** More than any client's reach for blocks. The server generates whatever chunk a packet points at. */
const BLOCK_REACH = 10;

export const DIG = { finish: 2, dropStack: 3, dropOne: 4, release: 5, swapHands: 6 } as const;
/** The direction with which 1.8 says that an item was used on nothing. */
export const IN_THE_AIR = -1;

const within = (value: number, least: number, most: number): boolean => value >= least && value <= most;
const placed: Check = ({ x, y, z }) => [x, y, z].every((part) => Math.abs(part) < WORLD_BORDER);
const turned: Check = ({ yaw, pitch }) => Number.isFinite(yaw) && Number.isFinite(pitch);
const spoken: Check = ({ message, command }) => (message ?? command).length <= LONGEST_CHAT;
const atHand = ({ location }: Packet, side: number, player: Player): boolean =>
  within(side, 0, 5) && player.position.distanceTo(location) <= BLOCK_REACH;

/** The server throws on a block that has no loot table, such as bedrock, in a promise that nobody can catch. */
const breakable: Check = ({ status, location: { x, y, z } }, player, { registry: { blockLoot } }) =>
  status !== DIG.finish ||
  blockLoot === undefined ||
  (player.world.sync.getBlock(new Vec3(x, y, z))?.name ?? '') in blockLoot;

/** What a packet has to meet, by its name. One that fails is ignored. */
const CHECKS: Record<string, Check> = {
  position: placed,
  look: turned,
  position_look: (...args) => placed(...args) && turned(...args),
  chat: spoken,
  chat_message: spoken,
  chat_command: spoken,
  settings: ({ viewDistance }) => viewDistance > 0,
  held_item_slot: ({ slotId }) => within(slotId, 0, 8),
  block_place: (packet, player) => packet.direction === IN_THE_AIR || atHand(packet, packet.direction, player),
  block_dig: (packet, player, serv) =>
    within(packet.status, DIG.dropStack, since(serv, '1.9') ? DIG.swapHands : DIG.release) ||
    (within(packet.status, 0, DIG.finish) && atHand(packet, packet.face, player) && breakable(packet, player, serv)),
  set_creative_slot: ({ slot, item }, player, serv) => {
    const id = item.itemId ?? item.blockId ?? -1;
    const real = id === -1 || (id in serv.registry.items && within(item.itemCount, 1, 64));
    return gameModeOf(player) === 'creative' && within(slot, 1, lastSlot(serv)) && real;
  },
  // The server's answer has the shape of 1.12, and a packet that fails to serialise silences the connection.
  tab_complete: ({ text }, _player, serv) => !since(serv, '1.13') && !(text.split(' ')[0].slice(1) in Object.prototype),
};

export function isSound(serv: Server, player: Player, name: string, packet: Packet): boolean {
  return CHECKS[name]?.(packet, player, serv) ?? true;
}
