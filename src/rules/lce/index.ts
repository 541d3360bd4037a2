export type { Broadcast } from '../minecraft/death.ts';
export { type Knockback, velocityAfter } from '../minecraft/knockback.ts';
export { type ChatNumbering, deathPacket, packetMessage } from './chat-numbering.ts';
export { type ChatPacket, chatPacketLength, decodeChatPacket, encodeChatPacket } from './chat-packet.ts';
export type { Kill } from './kill-score.ts';
export type { LootDrop } from './loot.ts';
export { CHAT_MESSAGE_IDS, type ChatMessageId } from './messages.ts';
export { protectionPoints } from './protection.ts';
export { type Lce, lce } from './rules.ts';
