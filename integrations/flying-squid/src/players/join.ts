import { adopt, type Bridge, release } from '../bridge.ts';
import { routeEffects } from '../fights/effects.ts';
import { type Client, gameModeOf, type Packet, type Player } from '../host.ts';
import { closeWindow } from '../items/clicks.ts';
import { isSound } from '../protocol/checks.ts';
import { mendIncoming, mendPlayer, mendPlayerList } from '../protocol/fixes.ts';
import { guard, refuseLongName } from '../protocol/guard.ts';
import { route } from './packets.ts';
import { restorePlayer, savePlayer } from './saves.ts';
import { Session } from './session.ts';

const LOCALE = /^[a-z]{2,3}_[a-z]{2}$/i;

function begin(bridge: Bridge, player: Player, locale: () => string | undefined): Session {
  const { world } = bridge;
  const state = { position: player.position, gameMode: gameModeOf(player) };
  const name = player.username;
  const restored = restorePlayer(bridge, player);
  const entity = restored ?? world.spawn({ id: String(player.id), kind: 'player', name, state });
  if (restored !== undefined) {
    world.update(entity, { name });
    world.setState(entity, { ...state, blocking: false, sprinting: false });
  }
  world.setStat(entity, 'health', player.health);
  world.setStat(entity, 'food', player.food);
  const session = new Session(bridge, player, entity, locale);
  bridge.sessions.set(entity, session);
  adopt(bridge, player, entity);
  routeEffects(bridge, player, entity);

  player.updateFood = (food) => entity.present && world.setStat(entity, 'food', food);
  player.updateFoodSaturation = (saturation) => entity.present && world.setStat(entity, 'saturation', saturation);
  const { setGameMode } = player;
  player.setGameMode = (mode) => {
    setGameMode(mode);
    if (entity.present) world.setState(entity, { gameMode: gameModeOf(player) });
  };

  player.on('dug_done', (_block, cancelled) => {
    if (!cancelled && entity.present) world.act(entity, 'exert', { activity: 'mine' });
  });
  player.once('disconnected', () => {
    closeWindow(bridge, player);
    savePlayer(bridge, player, entity);
    release(bridge, entity);
  });
  return session;
}

/** Someone who left on the death screen was saved with no health, and comes back as if they had respawned. */
function reviveSaved(player: Player): void {
  if (player.health > 0) return;
  Object.assign(player, { health: 20, food: 20 });
  // In place, because the login holds on to this vector.
  player.position.update(player.spawnPoint);
}

export function admitPlayers(bridge: Bridge): void {
  const { serv } = bridge;
  mendPlayerList(serv);
  serv._server.on('connection', refuseLongName);

  // From 1.20.2 the settings come before there is a player.
  const locales = new WeakMap<Client, string>();
  serv._server.on('connection', (client: Client) =>
    client.on('settings', ({ locale }: Packet) => LOCALE.test(locale) && locales.set(client, locale)),
  );

  serv.on('newPlayer', (player: Player) => {
    let session: Session | undefined;
    mendPlayer(serv, player);
    guard(serv, player, (name, packet) => {
      mendIncoming(packet);
      return isSound(serv, player, name, packet) && route(session, name, packet);
    });

    const { spawnEntity, sendSpawnPosition, save } = player;
    // Until the login has put their items back, a save would empty the inventory.
    player.save = async () => {
      if (session === undefined) return;
      if (session.entity.present) savePlayer(bridge, player, session.entity);
      await save();
    };
    player.spawnEntity = (other) => {
      spawnEntity(other);
      bridge.drops.describe(other, player);
    };
    // The login's first call after it has read the save.
    player.sendSpawnPosition = () => {
      if (session === undefined) reviveSaved(player);
      sendSpawnPosition();
    };
    player.prependOnceListener('spawned', () => {
      if (!player.disconnected) session = begin(bridge, player, () => locales.get(player._client));
    });
  });
}
