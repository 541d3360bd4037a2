import { type Death, type Dying, defineDeathStep, defineEvent, type Entity, type Message } from '../../engine/index.ts';
import type { Knockback } from './knockback.ts';
import { isPlayer, type Minecraft } from './state.ts';

/** A line for everyone's chat. */
export interface Broadcast {
  readonly target: Entity;
  readonly message: Message;
}

export const events = { knockback: defineEvent<Knockback>(), broadcast: defineEvent<Broadcast>() };

export const statistics = defineDeathStep({
  name: 'statistics',
  run({ target, killer }: Dying<Minecraft>, world) {
    world.setState(target, { deaths: target.state.deaths + 1 });
    const credited = world.entityOf(killer);
    const count = isPlayer(target) ? 'playerKills' : 'mobKills';
    if (credited !== null) world.setState(credited, { [count]: credited.state[count] + 1 });
  },
});

/** A player drops everything. A mob leaves only its loot. */
export const itemLoss = defineDeathStep({
  name: 'item-loss',
  run(death: Dying<Minecraft>, world) {
    if (!isPlayer(death.target)) return;
    if (world.options.keepInventory) death.keepItems = true;
    for (const stack of death.carried) death.drop(stack);
  },
});

/** Only a player's death is told, once every step has had its say on the message. */
export const broadcast = defineDeathStep({
  name: 'broadcast',
  react({ target, message }: Death<Minecraft>, world) {
    if (isPlayer(target)) world.emit('broadcast', { target, message } satisfies Broadcast);
  },
});
