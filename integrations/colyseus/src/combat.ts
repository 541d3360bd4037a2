import { randomInt } from 'node:crypto';
import type { Client, Room } from '@colyseus/core';
import {
  type Basic,
  createWorld,
  type Death,
  type Entity,
  type EntityRef,
  type ItemSpec,
  type Loose,
  plainText,
  ScatheError,
  type Vocabulary,
  type World,
} from 'scathe';
import { wrap } from './hooks.ts';
import { attackIntent } from './intents/attack.ts';
import { castIntent, stopCastIntent } from './intents/cast.ts';
import { type Intent, Intents } from './intents/intents.ts';
import { respawnIntent } from './intents/respawn.ts';
import { Drops } from './items/drops.ts';
import { type Offer, trader } from './items/trade.ts';
import { Transfers } from './items/transfers.ts';
import { followRoom } from './lifecycle.ts';
import { type CombatOptions, readOptions } from './options.ts';
import { followWorld } from './players/follow-world.ts';
import { inFight } from './players/in-fight.ts';
import { type Destination, mover } from './players/move.ts';
import type { Player } from './players/player.ts';
import { Roster } from './players/roster.ts';
import { Saver } from './players/saver.ts';
import { Inputs } from './predicted/inputs.ts';
import { Feed } from './sync/feed.ts';

export interface Combat<V extends Vocabulary = Vocabulary> {
  readonly world: World<V>;
  /** A client's entity, from the room's `onJoin` to its `onLeave`, unless the player has moved or been replaced. */
  playerOf(client: Client): Entity<V> | undefined;
  /** Undefined for a mob, and for a body whose player has left. */
  clientOf(entity: EntityRef<V>): Client | undefined;
  /** Answers a type of message, in place of any earlier intent of that name. */
  intent<Input = undefined>(name: string, intent: Intent<V, Input>): void;
  /** Whether its body would stay if its player left now. */
  inFight(entity: Entity<V>): boolean;
  /** Sends a player to another room. If it rejects, no move has begun. */
  move(player: EntityRef<V>, to: Destination): Promise<void>;
  /** Resolves once the store has the player as they are now. Rejects if it is down or this room has lost them. */
  checkpoint(player: EntityRef<V>): Promise<void>;
  /**
   * Hears of each death that has `drops` or `loot`, when those are safe to hand out: a mob's at once, and a player's
   * once it is stored. What a player dropped, and no player was given, goes back to them when the room ends.
   * Returns a function that stops listening.
   */
  onDrops(listener: (death: Death<V>) => void): () => void;
  /**
   * Says that a drop has left the ground other than by `world.give` or `world.equip`, so that it never goes back. Name
   * the player who got something for it, and the two are stored in one step.
   */
  removeDrop(item: ItemSpec<V>, by?: EntityRef<V>): void;
  /** Carries out all the offers in one step, and resolves once that is stored. If it rejects, nothing has moved. */
  trade(...offers: Offer<V>[]): Promise<void>;
}

const secretSeed = (): number => randomInt(2 ** 47);

/** Gives a room a world. Call it once, in a field of the room's class or in `onCreate`. */
export function attachCombat<V extends Vocabulary = Basic>(room: Room, options: CombatOptions<V> = {}): Combat<V> {
  const { rules, respawn, seed = secretSeed(), attack = {}, cast, predict } = options as CombatOptions<Loose>;
  const world: World = createWorld<Loose>({ rules, respawn, seed });
  const setup = readOptions(options as CombatOptions<Loose>, world);
  const transfers = new Transfers(setup);
  const saver = new Saver(setup, transfers);
  const roster = new Roster(room, setup, saver);
  const drops = new Drops(room, setup, roster, transfers);
  const feed = new Feed(world, roster);
  const intents = new Intents(room, setup, roster, feed);
  if (attack !== false) intents.define('attack', attackIntent(world, attack));
  // A game without abilities keeps these types of message for itself.
  if (cast ?? (predict || world.rules.abilities.size > 0)) {
    intents.define('cast', castIntent(world, cast || {}));
    intents.define('stopCast', stopCastIntent(world));
  }
  intents.define('respawn', respawnIntent(world));
  followWorld(setup, roster);
  // A few exact amounts give away a seeded generator, so what clients learn from a patch must be of no use after it.
  if (options.seed === undefined) {
    wrap(room, 'broadcastPatch', (own) => {
      const changed = own();
      setup.guard(() => world.reseed(secretSeed()));
      return changed;
    });
  }
  const inputs = predict ? new Inputs(room, setup, roster, intents, predict === true ? undefined : predict) : undefined;
  followRoom(room, setup, { roster, saver, transfers, drops, feed, inputs });

  const idOf = (entity: EntityRef): string => (typeof entity === 'string' ? entity : entity.id);
  function owned(entity: EntityRef): Player {
    const player = roster.byId.get(idOf(entity));
    if (player === undefined) throw new ScatheError(`"${plainText(idOf(entity))}" is not a player in this room`);
    return player;
  }

  const move = mover(room, setup, roster, saver);
  const trade = trader(setup, transfers, owned);

  const combat: Combat = {
    world,
    playerOf: (client) => roster.bySession.get(client.sessionId)?.entity,
    clientOf: (entity) => roster.byId.get(idOf(entity))?.client ?? undefined,
    intent: (name, intent) => intents.define(name, intent),
    inFight: (entity) => inFight(setup, entity),
    move: async (entity, to) => move(owned(entity), to),
    checkpoint: async (entity) => saver.checkpoint(owned(entity)),
    onDrops: (listener) => drops.listen(listener),
    removeDrop: (item, by) => drops.take(item, by === undefined ? undefined : owned(by)),
    trade: (...offers) => trade(offers),
  };
  return combat as Loose;
}
