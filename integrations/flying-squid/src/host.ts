// flying-squid ships no types. These are the parts of it that the plugin uses.
import type { EventEmitter } from 'node:events';
import type { Item } from 'prismarine-item';
import type { Loose } from 'scathe';
import type { Vec3 } from 'vec3';

/** Its fields depend on the protocol version. */
export type Packet = Record<string, Loose>;

export interface Client extends EventEmitter {
  write(name: string, packet: Packet): void;
  end(reason?: string): void;
}

export interface Block {
  readonly name: string;
  readonly transparent: boolean;
  readonly shapes: readonly number[][];
  getProperties(): Record<string, unknown>;
}

export interface HostWorld {
  readonly sync: { getBlockStateId(at: Vec3): number; getBlock(at: Vec3): Block | null };
  getColumn(x: number, z: number): Promise<unknown>;
}

export interface EffectSettings {
  amplifier?: number;
  /** In ticks. */
  duration?: number;
}

export interface HostEntity extends EventEmitter {
  readonly id: number;
  readonly type: 'player' | 'mob' | 'object';
  entityType: number | null;
  world: HostWorld;
  position: Vec3;
  /** Where other clients last saw it. */
  knownPosition?: Vec3;
  /** In blocks a second. */
  velocity: Vec3;
  health: number;
  /** Those that the server runs have an `end`, on `Date.now()`. */
  effects: Record<string, (EffectSettings & { end?: number }) | null>;
  nearbyEntities: HostEntity[];
  behavior(name: string, data: object, run?: () => unknown, cancelled?: () => unknown): Promise<unknown>;
  takeDamage(blow: { damage?: number }): void;
  updateHealth(health: number): void;
  addEffect(id: number, settings?: EffectSettings): boolean;
  removeEffect(id: number | string): void;
  sendEffect(id: number, settings: EffectSettings): void;
  sendRemoveEffect(id: number): void;
  calculatePhysics(seconds: number): Promise<unknown>;
  updateAndSpawn(): void;
  destroy(): void;
  _writeNearby(name: string, packet: Packet): void;
  _writeOthersNearby(name: string, packet: Packet): void;
}

export interface Inventory extends EventEmitter {
  readonly slots: (Item | null | undefined)[];
  /** What the cursor holds. */
  selectedItem: Item | null;
  updateSlot(slot: number, item: Item | null): void;
  acceptClick(click: { mode: number; slot: number; mouseButton: number; item: Item | null }): void;
}

export interface Player extends HostEntity {
  readonly _client: Client;
  readonly username: string;
  readonly uuid: string;
  readonly inventory: Inventory;
  readonly op?: boolean;
  readonly disconnected?: boolean;
  readonly spawnPoint: Vec3;
  readonly gameMode: number;
  readonly prevGameMode: number;
  readonly heldItemSlot: number;
  readonly loadedChunks: Record<string, unknown>;
  readonly xp: number;
  equipment: (Item | null)[];
  crouching: boolean;
  food: number;
  foodSaturation: number;
  view?: number;
  /** A string is read for `&` colour codes, and a component is not. */
  chat(message: string | { text: string }): void;
  handleCommand(command: string): Promise<void>;
  setGameMode(mode: number): void;
  save(): Promise<void>;
  setXp(xp: number): void;
  updateFood(food: number): void;
  updateFoodSaturation(saturation: number): void;
  sendSpawnPosition(): void;
  sendSelfPosition(position?: Vec3): void;
  spawnEntity(entity: HostEntity): void;
  despawnEntities(entities: HostEntity[]): void;
  sendChunk(x: number, z: number, column: unknown): Promise<unknown>;
  worldSendInitialChunks(): Promise<void>;
  worldSendRestOfChunks(): Promise<void>;
  _sendRespawn(): void;
}

export interface Command {
  base: string;
  info: string;
  usage: string;
  op?: boolean;
  tab?: string[];
  parse?(text: string): unknown;
  action(parsed: Loose, context: { player?: Player }): string | undefined;
}

export interface Server extends EventEmitter {
  /** `options` is the very object that the server was created with. */
  readonly _server: EventEmitter & { readonly options: Packet };
  /** The version's minecraft-data. */
  readonly registry: Loose;
  readonly players: Player[];
  readonly entities: Record<number, HostEntity>;
  readonly entityMaxId: number;
  readonly commands: {
    readonly hash: Record<string, { params: Command }>;
    add(command: Command): void;
    use(command: string, context: { player: Player }, op: boolean): Promise<string | undefined>;
  };
  difficulty?: number;
  supportFeature(name: string): Loose;
  info(text: string): void;
  warn(text: string): void;
  initEntity(type: HostEntity['type'], entityType: number | null, world: HostWorld, position: Vec3): HostEntity;
  spawnMob(type: number, world: HostWorld, position: Vec3, settings?: Packet): HostEntity;
  spawnObject(type: number, world: HostWorld, position: Vec3, settings: Packet): HostEntity;
  selectorString(text: string, from?: Vec3, world?: HostWorld, allowNames?: boolean, self?: number): HostEntity[];
  _createNetworkEncodedChatComponent(component: { text: string }): unknown;
  _sendPlayerList(to: Pick<Player, '_client'> & { _writeOthers: Client['write'] }): void;
}

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const;
export const TICKS_A_SECOND = 20;

export function gameModeOf(player: Player): (typeof GAME_MODES)[number] {
  return GAME_MODES[player.gameMode] ?? 'survival';
}

/** The server moves things by the wall clock, so one slow tick would drop them through the floor. */
export function moveByTicks(host: HostEntity): void {
  const { calculatePhysics } = host;
  host.calculatePhysics = () => calculatePhysics(1 / TICKS_A_SECOND);
}

export function since(serv: Server, version: string): boolean {
  return serv.registry.version['>='](version);
}

export function canSend(serv: Server, packet: string): boolean {
  return `packet_${packet}` in serv.registry.protocol.play.toClient.types;
}

/** Old versions name mobs and effects as `CaveSpider`. */
export function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toLowerCase();
}
