import type { Entity, Message } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { swingAtNothing } from '../fights/melee.ts';
import { gameModeOf, type Player } from '../host.ts';
import { Gear } from '../items/gear.ts';
import { showPosture } from '../protocol/metadata.ts';
import { Hands } from './hands.ts';
import { Movement } from './movement.ts';

/** One player, from the end of the login until they leave. */
export class Session {
  readonly bridge: Bridge;
  readonly player: Player;
  readonly entity: Entity;
  readonly gear: Gear;
  readonly hands: Hands;
  readonly movement: Movement;
  readonly #locale: () => string | undefined;
  #shownVitals = '';

  constructor(bridge: Bridge, player: Player, entity: Entity, locale: () => string | undefined) {
    this.bridge = bridge;
    this.player = player;
    this.entity = entity;
    this.#locale = locale;
    this.gear = new Gear(bridge, player, entity);
    this.hands = new Hands(bridge, player, entity);
    this.movement = new Movement(bridge, player, entity);
    player.on('punch_done', () => swingAtNothing(bridge, entity));
  }

  get playing(): boolean {
    return this.entity.present && this.entity.alive;
  }

  /** In the client's language, as a component, so that nothing in a name is read as a code. */
  word(message: Message): { text: string } {
    return { text: this.bridge.world.format(message, this.#locale()) };
  }

  /** Tells the world what only the server knows. */
  report(): void {
    if (!this.playing) return;
    this.bridge.world.setState(this.entity, { gameMode: gameModeOf(this.player) });
    this.movement.sense();
    this.hands.tick();
  }

  /** Tells the client what has changed in the world. */
  show(): void {
    const { player, entity } = this;
    this.gear.write();
    showPosture(this.bridge.serv, player, entity);
    const vitals = { health: entity.health, food: entity.value('food'), foodSaturation: entity.value('saturation') };
    const summary = Object.values(vitals).join();
    if (summary === this.#shownVitals) return;
    this.#shownVitals = summary;
    Object.assign(player, vitals);
    player._client.write('update_health', vitals);
  }
}
