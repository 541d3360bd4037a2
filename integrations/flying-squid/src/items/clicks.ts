import type { Bridge } from '../bridge.ts';
import { canSend, type Packet, type Player } from '../host.ts';
import { giveOrDrop, lastSlot, putOn, resend, takeFrom } from './inventory.ts';

const MODE = { click: 0, shift: 1, number: 2, drop: 4 } as const;
const LEFT = 0;
const RIGHT = 1;
const OUTSIDE = -999;
const CRAFTING_GRID = [1, 2, 3, 4];

export function throwFrom(bridge: Bridge, player: Player, index: number, count: number): void {
  const item = takeFrom(bridge.codec, player, index, count);
  if (item !== null) bridge.drops.scatter(player, item);
}

function throwCursor({ codec, drops }: Bridge, player: Player, all: boolean): void {
  const held = player.inventory.selectedItem;
  if (held === null) return;
  const thrown = codec.copy(held, all ? held.count : 1);
  held.count -= thrown.count;
  if (held.count === 0) player.inventory.selectedItem = null;
  drops.scatter(player, thrown);
}

/** Puts back what the cursor and the crafting grid hold, for which a save has no place. */
export function closeWindow(bridge: Bridge, player: Player): void {
  const grid = CRAFTING_GRID.map((index) => takeFrom(bridge.codec, player, index, Infinity));
  const loose = [player.inventory.selectedItem, ...grid];
  player.inventory.selectedItem = null;
  for (const item of loose) if (item !== null) giveOrDrop(bridge, player, item);
}

function apply(bridge: Bridge, player: Player, { mode, slot, mouseButton }: Packet): void {
  const { inventory } = player;
  if (mouseButton < 0 || mouseButton > (mode === MODE.number ? 8 : RIGHT)) return;
  if (mode === MODE.click && slot === OUTSIDE) throwCursor(bridge, player, mouseButton === LEFT);
  if (slot < 1 || slot > lastSlot(bridge.serv)) return;
  const item = inventory.slots[slot] ?? null;
  if (mode === MODE.drop) throwFrom(bridge, player, slot, mouseButton === LEFT ? 1 : Infinity);
  else if (mode === MODE.click) {
    // A split makes a new item without the components of the old, which would mend a worn sword.
    const single = (inventory.selectedItem ?? item)?.stackSize === 1;
    inventory.acceptClick({ mode, slot, item, mouseButton: single ? LEFT : mouseButton });
  } else if (mode === MODE.number || (mode === MODE.shift && !putOn(bridge, player, slot))) {
    inventory.acceptClick({ mode, slot, item, mouseButton });
  }
}

/** The server takes the client's word for what a slot holds, which lets it make any item. This does not. */
export function click(bridge: Bridge, player: Player, packet: Packet): void {
  const { windowId, action } = packet;
  if (windowId === 0) apply(bridge, player, packet);
  if (canSend(bridge.serv, 'transaction')) player._client.write('transaction', { windowId, action, accepted: true });
  resend(bridge, player);
}
