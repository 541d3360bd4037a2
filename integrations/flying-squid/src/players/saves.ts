import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Entity, EntitySave, Loose } from 'scathe';
import type { Bridge } from '../bridge.ts';
import { serverEffects, showEffect } from '../fights/effects.ts';
import type { EffectSettings, Player } from '../host.ts';
import type { Components } from '../items/codec.ts';

/** What the server's own file of a player leaves out. That one alone says which items they have. */
interface PlayerSave {
  /** The game's version. Components change shape from one to the next. */
  version: string;
  run: string;
  entity: EntitySave;
  effects: [id: number, settings: EffectSettings][];
  items: [slot: number, item: string, components: Components][];
}

/** The server numbers its entities afresh at each start. */
const RUN = randomUUID();

function fileOf({ serv }: Bridge, { uuid }: Player): string | undefined {
  const { worldFolder } = serv._server.options;
  return worldFolder === undefined ? undefined : join(worldFolder, 'playerdata', `${uuid}.scathe.json`);
}

export function savePlayer(bridge: Bridge, player: Player, entity: Entity): void {
  const { serv, world, codec } = bridge;
  const file = fileOf(bridge, player);
  if (file === undefined) return;
  try {
    const save: PlayerSave = {
      version: serv.registry.version.minecraftVersion,
      run: RUN,
      entity: world.exportEntity(entity),
      effects: serverEffects(player),
      items: player.inventory.slots.flatMap((item, slot) => {
        const components = item && codec.componentsOf(item);
        return components ? [[slot, item.name, components]] : [];
      }),
    };
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(`${file}.new`, JSON.stringify(save));
    renameSync(`${file}.new`, file);
  } catch (error) {
    serv.warn(`${player.username}'s effects and item names could not be saved: ${(error as Error).message}`);
  }
}

/** Undefined for someone who is new or left dead. */
export function restorePlayer(bridge: Bridge, player: Player): Entity | undefined {
  const file = fileOf(bridge, player);
  if (file === undefined || !existsSync(file)) return undefined;
  try {
    return restore(bridge, player, read(readFileSync(file, 'utf8')));
  } catch (error) {
    renameSync(file, `${file}.unread`);
    bridge.serv.warn(`${file} could not be read, and is kept as ${file}.unread: ${(error as Error).message}`);
    return undefined;
  }
}

/** An attacker from an earlier run must not be taken for whoever has its number now. */
function read(text: string): PlayerSave {
  const { run }: PlayerSave = JSON.parse(text);
  return JSON.parse(text, (_key, value: Loose) => {
    if (value?.type === 'Buffer') return Buffer.from(value);
    return run !== RUN && value?.died !== undefined && /^\d+$/.test(value.id)
      ? { ...value, id: `${run}:${value.id}` }
      : value;
  });
}

function restore(bridge: Bridge, player: Player, save: PlayerSave): Entity | undefined {
  const { serv, world, codec } = bridge;
  const sameVersion = save.version === serv.registry.version.minecraftVersion;
  for (const [slot, name, components] of sameVersion ? save.items : []) {
    const item = player.inventory.slots[slot];
    if (item?.name === name) player.inventory.updateSlot(slot, codec.withComponents(item, components));
  }
  if (save.entity.entity.death !== null) return undefined;
  for (const [id, settings] of sameVersion ? save.effects : []) player.addEffect(id, settings);
  const { entity, missing } = world.importEntity(save.entity, { id: String(player.id) });
  for (const { kind, id } of missing) serv.warn(`${player.username} had the ${kind} "${id}", which the rules now lack`);
  for (const { id } of entity.effects) showEffect(serv, player, entity, id);
  return entity;
}
