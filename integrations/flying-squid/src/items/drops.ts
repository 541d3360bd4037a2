import { randomUUID } from 'node:crypto';
import type { Item } from 'prismarine-item';
import { Vec3 } from 'vec3';
import { gameModeOf, type HostEntity, moveByTicks, type Player, type Server, since, TICKS_A_SECOND } from '../host.ts';
import { itemMetadata } from '../protocol/metadata.ts';
import type { ItemCodec } from './codec.ts';
import { store } from './inventory.ts';

const PICKUP_RANGE = 1.75;
const MERGE_RANGE = 1;
const LIFETIME = 5 * 60 * TICKS_A_SECOND;
/** Ticks before anyone can pick it up: longer for what a player let go of than for a mined block. */
const DELAY = { scattered: 40, spawned: 10 };
/** Past this many stacks on the ground, the oldest goes. */
const MOST = 2000;
const OBJECT_ID_BEFORE_1_14 = 2;

type Place = Pick<HostEntity, 'world' | 'position'>;

/**
 * Items on the ground. The server's own keep only an id, give one item whatever the count, go to the dead, and crash
 * the next login once they fill `max-entities`.
 */
export class Drops {
  readonly #serv: Server;
  readonly #codec: ItemCodec;
  readonly #lying = new Map<HostEntity, { item: Item; delay: number; age: number }>();
  readonly #initEntity: Server['initEntity'];

  constructor(serv: Server, codec: ItemCodec) {
    this.#serv = serv;
    this.#codec = codec;
    this.#initEntity = serv.initEntity;
    serv.initEntity = (...args) => this.#init(args[0] === 'player' ? Infinity : this.#lying.size, args);

    const { spawnObject } = serv;
    serv.spawnObject = (type, world, position, settings) => {
      const { itemId, itemCount = 1, itemDamage, velocity = new Vec3(0, 0, 0) } = settings;
      if (itemId === undefined) return spawnObject(type, world, position, settings);
      const item = new codec.Item(itemId, itemCount, since(serv, '1.13') ? 0 : itemDamage);
      return this.#spawn({ world, position }, item, velocity, DELAY.spawned);
    };
  }

  /** With this much room beyond `max-entities`. */
  #init(room: number, args: Parameters<Server['initEntity']>): HostEntity {
    const settings = this.#serv._server.options;
    const limit = settings['max-entities'];
    settings['max-entities'] = limit + room;
    try {
      return this.#initEntity(...args);
    } finally {
      settings['max-entities'] = limit;
    }
  }

  #spawn({ world, position }: Place, item: Item, velocity: Vec3, delay: number): HostEntity {
    const serv = this.#serv;
    const [oldest] = this.#lying.keys();
    if (oldest !== undefined && this.#lying.size >= MOST) this.#remove(oldest);
    const type = since(serv, '1.14') ? serv.registry.entitiesByName.item.id : OBJECT_ID_BEFORE_1_14;
    const drop = Object.assign(this.#init(Infinity, ['object', type, world, position]), {
      uuid: randomUUID(),
      name: 'item',
      data: 1,
      headPitch: 0,
      velocity,
      gravity: new Vec3(0, -20, 0),
      // Under a block a tick, so that it misses no floor.
      terminalvelocity: new Vec3(19, 19, 19),
      friction: new Vec3(15, 0, 15),
      size: new Vec3(0.25, 0.25, 0.25),
    });
    moveByTicks(drop);
    this.#lying.set(drop, { item, delay, age: 0 });
    drop.updateAndSpawn();
    return drop;
  }

  #remove(drop: HostEntity): void {
    this.#lying.delete(drop);
    drop.destroy();
  }

  /** Lets it fall beside someone, in stacks no larger than the game's. */
  scatter({ world, position }: Place, item: Item): void {
    for (let left = Number(item.count); left > 0; left -= item.stackSize) {
      const stack = this.#codec.copy(item, Math.min(left, item.stackSize));
      if (this.#merge({ world, position }, stack)) continue;
      const velocity = new Vec3(Math.random() * 2 - 1, 2, Math.random() * 2 - 1);
      this.#spawn({ world, position: position.offset(0, 0.5, 0) }, stack, velocity, DELAY.scattered);
    }
  }

  /** Keeps items that are thrown one by one from each becoming an entity. */
  #merge({ world, position }: Place, stack: Item): boolean {
    for (const [drop, lying] of this.#lying) {
      const { item } = lying;
      if (drop.world !== world || drop.position.distanceTo(position) > MERGE_RANGE) continue;
      if (item.count + stack.count > item.stackSize || !this.#codec.stackTogether(item, stack)) continue;
      item.count += stack.count;
      lying.age = 0;
      for (const player of this.#serv.players) if (player.nearbyEntities.includes(drop)) this.describe(drop, player);
      return true;
    }
    return false;
  }

  /** Tells a client which item an entity is. Any other entity is passed over. */
  describe(drop: HostEntity, to: Player): void {
    const item = this.#lying.get(drop)?.item;
    if (item === undefined) return;
    const metadata = [itemMetadata(this.#serv, this.#codec.Item.toNotch(item))];
    to._client.write('entity_metadata', { entityId: drop.id, metadata });
  }

  tick(living: Player[]): void {
    for (const [drop, lying] of this.#lying) {
      if (++lying.age > LIFETIME || this.#serv.entities[drop.id] !== drop) this.#remove(drop);
      else if (lying.age >= lying.delay) for (const player of living) this.#offer(drop, lying.item, player);
    }
  }

  #offer(drop: HostEntity, item: Item, player: Player): void {
    if (player.world !== drop.world || player.position.distanceTo(drop.position) > PICKUP_RANGE) return;
    const { count } = item;
    if (count === 0 || gameModeOf(player) === 'spectator') return;
    store(this.#codec, player, item);
    if (item.count > 0) return;
    player._writeNearby('collect', {
      collectedEntityId: drop.id,
      collectorEntityId: player.id,
      pickupItemCount: count,
    });
    this.#remove(drop);
  }
}
