import { attack } from '../fights/melee.ts';
import { gameModeOf, type Packet } from '../host.ts';
import { click, closeWindow, throwFrom } from '../items/clicks.ts';
import { indexOf } from '../items/inventory.ts';
import { DIG, IN_THE_AIR } from '../protocol/checks.ts';
import { asksToRespawn } from '../protocol/fixes.ts';
import { requestRespawn } from './respawn.ts';
import type { Session } from './session.ts';

/** Returns whether the server should handle the packet too. */
type Route = (session: Session, packet: Packet) => boolean;

const LEFT_CLICK = 1;

const instead =
  (handle: (...args: Parameters<Route>) => void): Route =>
  (session, packet) => {
    handle(session, packet);
    return false;
  };
const before =
  (handle: (...args: Parameters<Route>) => void): Route =>
  (session, packet) => {
    handle(session, packet);
    return true;
  };

const move: Route = ({ movement }, packet) => movement.accept(packet);

/** The packet names an entity too. It is never read: a client acts for itself alone. */
function changeStance({ bridge, player, entity }: Session, { actionId }: Packet): void {
  const starts = String(actionId).startsWith('start_');
  if (/_sprinting$/.test(actionId)) bridge.world.setState(entity, { sprinting: starts });
  if (/_sneaking$/.test(actionId)) player.crouching = starts;
}

/** What only the living may do. */
const MOVES: Record<string, Route> = {
  position: move,
  position_look: move,
  look: move,
  flying: move,
  entity_action: before(changeStance),
  arm_animation: () => true,
  close_window: before(({ bridge, player }) => closeWindow(bridge, player)),
};

/** What a spectator may not do either. */
const DEEDS: Record<string, Route> = {
  use_entity(session, { mouse, target }) {
    if (mouse === LEFT_CLICK) attack(session, target);
    return mouse !== LEFT_CLICK;
  },
  use_item: before(({ hands }, { hand }) => hands.use(hand === 1 ? 'offhand' : 'mainhand')),
  block_place({ hands }, { direction }) {
    if (direction === IN_THE_AIR) hands.use('mainhand');
    return direction !== IN_THE_AIR;
  },
  block_dig({ bridge, player, hands }, { status }) {
    if (status === DIG.release) hands.stop();
    if (status !== DIG.dropOne && status !== DIG.dropStack) return true;
    throwFrom(bridge, player, indexOf(player, 'mainhand'), status === DIG.dropOne ? 1 : Infinity);
    return false;
  },
  window_click: instead(({ bridge, player }, packet) => click(bridge, player, packet)),
  set_creative_slot: () => true,
};

/** Whether the server should see this packet. There is no session until the login has ended. */
export function route(session: Session | undefined, name: string, packet: Packet): boolean {
  if (name === 'client_command' && asksToRespawn(packet)) {
    if (session !== undefined) requestRespawn(session);
    return false;
  }
  const handle = MOVES[name] ?? DEEDS[name];
  if (handle === undefined) return true;
  if (!session?.playing || (name in DEEDS && gameModeOf(session.player) === 'spectator')) return false;
  return handle(session, packet);
}
