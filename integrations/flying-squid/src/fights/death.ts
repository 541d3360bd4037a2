import type { Death } from 'scathe';
import type { Broadcast } from 'scathe/lce';
import type { Bridge } from '../bridge.ts';
import { canSend } from '../host.ts';
import { closeWindow } from '../items/clicks.ts';
import { takeFrom } from '../items/inventory.ts';
import type { Session } from '../players/session.ts';

const DIED = 3;
const ENTITY_DEAD = 2;
/** As long as a client takes to tip a mob over. */
const CORPSE_MILLISECONDS = 1000;

function dropEverything({ bridge, player }: Session): void {
  for (const index of player.inventory.slots.keys()) {
    const item = takeFrom(bridge.codec, player, index, Infinity);
    if (item !== null) bridge.drops.scatter(player, item);
  }
}

function showScreen(session: Session, { killer, message }: Death): void {
  const { serv, world, hosts } = session.bridge;
  const { player } = session;
  const slayer = world.entityOf(killer);
  player._client.write(canSend(serv, 'death_combat_event') ? 'death_combat_event' : 'combat_event', {
    event: ENTITY_DEAD,
    playerId: player.id,
    entityId: (slayer && hosts.get(slayer))?.id ?? -1,
    message: serv._createNetworkEncodedChatComponent(session.word(message)),
  });
}

function playerDied(session: Session, death: Death): void {
  const { bridge, player } = session;
  session.hands.stop();
  session.gear.settle();
  closeWindow(bridge, player);
  if (!death.keepItems) dropEverything(session);
  for (const [id, effect] of Object.entries(player.effects)) if (effect !== null) player.removeEffect(id);
  showScreen(session, death);
  session.show();
}

export function handleDeaths(bridge: Bridge): void {
  const { serv, world, hosts, sessions, codec, drops } = bridge;
  world.on('death', (death) => {
    const host = hosts.get(death.target);
    if (host === undefined) return;
    host.health = 0;
    host._writeOthersNearby('entity_status', { entityId: host.id, entityStatus: DIED });
    for (const stack of death.loot) if (codec.exists(stack.item)) drops.scatter(host, codec.create(stack));
    const session = sessions.get(death.target);
    if (session === undefined) setTimeout(() => host.destroy(), CORPSE_MILLISECONDS).unref();
    else playerDied(session, death);
  });

  world.on('broadcast', ({ message }: Broadcast) => {
    serv.info(world.format(message));
    for (const session of sessions.values()) session.player.chat(session.word(message));
  });
}
