import { createWorld, type Entity, type ItemSpec, type Loose, ScatheError, type World } from 'scathe';
import { type Bridge, entityOf } from './bridge.ts';
import { addCommands } from './commands.ts';
import { handleDeaths } from './fights/death.ts';
import { shareEffects } from './fights/effects.ts';
import { showHits } from './fights/hits.ts';
import { applyKnockback } from './fights/knockback.ts';
import { type HostEntity, type Player, type Server, TICKS_A_SECOND } from './host.ts';
import { ItemCodec } from './items/codec.ts';
import { Drops } from './items/drops.ts';
import { giveOrDrop } from './items/inventory.ts';
import { adoptMobs, updateMob } from './mobs.ts';
import { type CombatOptions, readOptions } from './options.ts';
import { admitPlayers } from './players/join.ts';
import { handleRespawns, spawnPointOf } from './players/respawn.ts';
import { Surroundings } from './surroundings.ts';

/** Also at `serv.combat`, from the server's event `combatReady` on. */
export interface Combat {
  /** Whatever happens in it reaches the clients. */
  readonly world: World;
  /** Undefined for an object, or for a player who is still logging in or has left. */
  entityOf(playerOrMob: { id: number }): Entity | undefined;
  /** The server's player or mob. */
  hostOf(entity: Entity): Loose;
  /** Any item of the server's version. What does not fit is dropped. */
  give(player: { id: number }, item: ItemSpec): void;
}

function tick(bridge: Bridge): void {
  const { world, hosts, sessions } = bridge;
  for (const [entity, host] of hosts) if (host.type === 'mob') updateMob(bridge, host, entity);
  for (const session of sessions.values()) session.report();
  world.advance(1 / TICKS_A_SECOND);
  for (const session of sessions.values()) session.show();
  bridge.drops.tick([...sessions.values()].flatMap(({ player, entity }) => (entity.alive ? [player] : [])));
}

/** Call it once, straight after `createMCServer`. */
export function attachCombat(serv: Server, options: CombatOptions = {}): Combat {
  if ('combat' in serv) throw new ScatheError('this server has combat already');
  if (Object.values(serv.entities).some((host: HostEntity) => host.type === 'player')) {
    throw new ScatheError('call attachCombat before anyone joins');
  }
  const { rules, reach, seed } = readOptions(serv, options);
  const sessions: Bridge['sessions'] = new Map();
  const world = createWorld({ rules, seed, respawn: (entity) => spawnPointOf(sessions.get(entity)) });
  const codec = new ItemCodec(serv, rules);
  const drops = new Drops(serv, codec);
  const surroundings = new Surroundings(serv, rules);
  const bridge: Bridge = { serv, world, reach, codec, drops, surroundings, hosts: new Map(), sessions };

  const parts = [admitPlayers, adoptMobs, showHits, applyKnockback, shareEffects, handleDeaths, handleRespawns];
  for (const attach of [...parts, addCommands]) attach(bridge);
  world.on('warning', ({ text }) => serv.warn(text));
  serv.on('tick', () => {
    try {
      tick(bridge);
    } catch (error) {
      serv.emit('error', error);
    }
  });

  const combat: Combat = {
    world,
    entityOf: (host) => entityOf(bridge, host),
    hostOf: (entity) => bridge.hosts.get(entity),
    give: (player, item) => giveOrDrop(bridge, player as Player, codec.create(item)),
  };
  Object.assign(serv, { combat }).emit('combatReady', combat);
  return combat;
}
