import {
  type Actor,
  type Death,
  defineEvent,
  type Entity,
  type EventType,
  type ItemStack,
  type Message,
  type Vector,
} from '../../engine/index.ts';

export interface HytaleEvents {
  /** `systems` are the move's own, if it names any. */
  particles: { target: Entity; cause: string; blocked: boolean; position: Vector | null; systems: readonly string[] };
  /** `sound` is the move's own, if it names one. */
  sound: { target: Entity; cause: string; blocked: boolean; position: Vector | null; sound: string | null };
  hurtAnimation: { target: Entity; animation: string };
  /** A floating number, for the player who dealt the hit. */
  combatText: { target: Entity; viewer: Entity; amount: number; color: string | null };
  /** For a player who was hit. `angle` is 0 ahead, 90 to the right and ±180 behind. */
  hitIndicator: { target: Entity; from: Vector | null; angle: number | null; amount: number };
  /** `velocity` is null when the positions that would aim it are unknown. `force` is after every multiplier. */
  knockback: {
    target: Entity;
    attacker: Entity;
    velocity: Vector | null;
    force: number;
    mode: 'add' | 'set';
    seconds: number;
  };
  /** A block used up the stamina. */
  guardBreak: { target: Entity; attacker: Actor | null };
  /** Cancel its combos and abilities. */
  interactionsCleared: { target: Entity };
  deathAnimation: { target: Entity; animation: string };
  /** Put these into the world. */
  itemsDropped: { target: Entity; position: Vector | null; items: readonly ItemStack[] };
  killFeed: { target: Entity; killer: Actor | null; assists: readonly Actor[]; message: Message };
  /** Its button should call `world.respawn`. */
  deathScreen: {
    target: Entity;
    title: Message;
    reason: Message;
    button: Message;
    lostItems: readonly ItemStack[];
    durabilityLoss: Death['worn'];
  };
  deathMarker: { target: Entity; position: Vector };
}

export const events: { [Name in keyof HytaleEvents]: EventType<HytaleEvents[Name]> } = {
  particles: defineEvent(),
  sound: defineEvent(),
  hurtAnimation: defineEvent(),
  combatText: defineEvent(),
  hitIndicator: defineEvent(),
  knockback: defineEvent(),
  guardBreak: defineEvent(),
  interactionsCleared: defineEvent(),
  deathAnimation: defineEvent(),
  itemsDropped: defineEvent(),
  killFeed: defineEvent(),
  deathScreen: defineEvent(),
  deathMarker: defineEvent(),
};
