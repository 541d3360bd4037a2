import type { Item } from 'prismarine-item';
import type { Entity, Slot } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { gameModeOf, type Player, since } from '../host.ts';
import { indexOf, putOn, takeFrom } from '../items/inventory.ts';

const EATING_TICKS = 32;
const FINISHED_EATING = 9;

/** Foods that do more than feed. These can be eaten on a full stomach. */
const TREATS: Record<string, { id: string; seconds: number; level: number }[]> = {
  golden_apple: [
    { id: 'regeneration', seconds: 5, level: 2 },
    { id: 'absorption', seconds: 120, level: 1 },
  ],
};

/** What holding the right button does: blocking, eating, or putting on armor. */
export class Hands {
  readonly #bridge: Bridge;
  readonly #player: Player;
  readonly #entity: Entity;
  #using: { slot: Slot; item: Item; eatenAt: number } | null = null;

  constructor(bridge: Bridge, player: Player, entity: Entity) {
    this.#bridge = bridge;
    this.#player = player;
    this.#entity = entity;
  }

  use(slot: Slot): void {
    const { serv, world } = this.#bridge;
    const entity = this.#entity;
    const index = indexOf(this.#player, slot);
    const item = this.#player.inventory.slots[index];
    if (!item || this.#using !== null || putOn(this.#bridge, this.#player, index)) return;
    if (since(serv, '1.9') ? item.name === 'shield' : item.name.endsWith('_sword')) {
      this.#using = { slot, item, eatenAt: Infinity };
      world.setState(entity, { blocking: true });
    } else if (item.name in serv.registry.foodsByName) {
      const hungry = entity.value('food') < entity.max('food');
      if (hungry || item.name in TREATS) this.#using = { slot, item, eatenAt: world.tick + EATING_TICKS };
    }
  }

  stop(): void {
    if (this.#using === null) return;
    this.#using = null;
    this.#bridge.world.setState(this.#entity, { blocking: false });
  }

  tick(): void {
    if (this.#using === null) return;
    const { slot, item, eatenAt } = this.#using;
    const index = indexOf(this.#player, slot);
    if (this.#player.inventory.slots[index] !== item) this.stop();
    else if (this.#bridge.world.tick >= eatenAt) this.#eat(item, index);
  }

  #eat({ name }: Item, index: number): void {
    const { serv, world, codec } = this.#bridge;
    const player = this.#player;
    const { foodPoints, saturationRatio } = serv.registry.foodsByName[name];
    this.stop();
    if (gameModeOf(player) !== 'creative') takeFrom(codec, player, index, 1);
    player._client.write('entity_status', { entityId: player.id, entityStatus: FINISHED_EATING });
    world.act(this.#entity, 'eat', { food: foodPoints, saturationModifier: saturationRatio / 2 });
    for (const { id, ...dose } of TREATS[name] ?? []) {
      if (world.rules.effects.has(id)) world.addEffect(this.#entity, id, dose);
    }
  }
}
