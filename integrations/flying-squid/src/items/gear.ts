import type { Item } from 'prismarine-item';
import { type Entity, type ItemStack, ScatheError, type Slot } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { type Player, since } from '../host.ts';
import type { Spec } from './codec.ts';
import { indexOf } from './inventory.ts';

/** In the order of the equipment packet. */
const SLOTS: readonly Slot[] = ['mainhand', 'offhand', 'feet', 'legs', 'chest', 'head'];

/** One slot as both sides last agreed on it. */
interface Link {
  readonly index: number;
  readonly item: Item | null;
  readonly stack: ItemStack | null;
  readonly count?: number;
  readonly durability?: number | null;
}

/** Keeps what a player wears and holds the same in the server's inventory and in the world. */
export class Gear {
  readonly #bridge: Bridge;
  readonly #player: Player;
  readonly #entity: Entity;
  readonly #slots: readonly Slot[];
  readonly #links = new Map<Slot, Link>();
  #writing = false;

  constructor(bridge: Bridge, player: Player, entity: Entity) {
    this.#bridge = bridge;
    this.#player = player;
    this.#entity = entity;
    this.#slots = SLOTS.filter((slot) => slot !== 'offhand' || since(bridge.serv, '1.9'));
    player.inventory.on('updateSlot', (index: number, _old, item?: Item) => {
      if (item) bridge.codec.mend(item);
      this.read(index);
    });
    player._client.on('held_item_slot', () => this.read());
    this.read();
  }

  /** From the inventory to the world. `changed` is a slot whose item may have been altered in place. */
  read(changed?: number): void {
    if (this.#writing) return;
    if (this.#entity.alive && this.#entity.present) {
      for (const slot of this.#slots) this.#readSlot(slot, changed);
    }
    if (changed === undefined || changed < 9 || changed >= 36) this.#display();
  }

  #readSlot(slot: Slot, changed?: number): void {
    const { world, codec } = this.#bridge;
    const index = indexOf(this.#player, slot);
    const item = this.#player.inventory.slots[index] ?? null;
    const old = this.#links.get(slot);
    if (old?.index === index && old.item === item && index !== changed) return;
    this.#equip(slot, item && codec.read(item));
    this.#link(slot, index, item);
    const swapped = slot === 'mainhand' && old !== undefined && old.item?.type !== item?.type;
    if (swapped && world.rules.actions.has('swing')) world.act(this.#entity, 'swing');
  }

  /** The rules may refuse a mix of enchantments, or boots on the head. What they refuse has no effect. */
  #equip(slot: Slot, spec: Spec | null): void {
    try {
      this.#bridge.world.equip(this.#entity, slot, spec);
    } catch (error) {
      if (!(error instanceof ScatheError) || spec === null) throw error;
      const levels = Object.entries(spec.enchantments ?? {});
      this.#equip(
        slot,
        levels.length === 0 ? null : { ...spec, enchantments: Object.fromEntries(levels.slice(0, -1)) },
      );
    }
  }

  #link(slot: Slot, index: number, item: Item | null): void {
    const stack = this.#entity.equipment[slot];
    this.#links.set(slot, { index, item, stack, count: stack?.count, durability: stack?.durability });
  }

  /** From the world to the inventory: wear, what broke or was used up, and what a plugin equipped. */
  write(): void {
    for (const [slot, link] of this.#links) {
      const { index, stack } = link;
      // A death empties the slots without using anything up.
      const now = this.#entity.alive ? this.#entity.equipment[slot] : stack;
      if (now === stack && now?.count === link.count && now?.durability === link.durability) continue;
      const item = this.#itemFor(now, now === stack ? link.item : null);
      this.#link(slot, index, item);
      this.#writing = true;
      try {
        this.#player.inventory.updateSlot(index, item);
      } finally {
        this.#writing = false;
      }
      this.#display();
    }
  }

  #itemFor(stack: ItemStack | null, same: Item | null): Item | null {
    const { codec } = this.#bridge;
    if (stack === null || stack.broken) return null;
    if (same === null) return codec.exists(stack.item) ? codec.create(stack) : null;
    same.count = stack.count;
    if (stack.durability !== null) codec.setDurability(same, stack.durability);
    return same;
  }

  /** Settles the wear of the last blow. The next `read` starts afresh. */
  settle(): void {
    this.write();
    this.#links.clear();
  }

  /** The server numbers the slots as 1.8 does, whatever the version, and misses a change to the held item. */
  #display(): void {
    const { serv, codec } = this.#bridge;
    const player = this.#player;
    player.equipment = this.#slots.map((slot) => player.inventory.slots[indexOf(player, slot)] ?? null);
    const equipments = player.equipment.map((item, slot) => ({ slot, item: codec.Item.toNotch(item) }));
    const packets = serv.supportFeature('allEntityEquipmentInOne') ? [{ equipments }] : equipments;
    for (const packet of packets) player._writeOthersNearby('entity_equipment', { entityId: player.id, ...packet });
  }
}
