import type { Action, Loose } from '../../engine/index.ts';
import { ACTIVITIES, type Edition } from './edition.ts';
import { extinguish, ignite } from './fire.ts';
import { exhaust } from './hunger.ts';
import type { Minecraft } from './state.ts';

// biome-ignore format: one row a line
const PARAMS = {
  land: { height: { type: 'number', min: 0, description: 'Blocks fallen' } },
  hitByAnvil: { height: { type: 'number', min: 0, description: 'Blocks that the anvil fell' } },
  enderPearl: {},
  ignite: { seconds: { type: 'number', min: 0, description: 'Before Fire Protection' } },
  extinguish: {},
  eat: { food: { type: 'integer', min: 0 }, saturationModifier: { initial: 0.6, min: 0, description: 'Saturation gained is twice this for each point of food' } },
  exert: { activity: { oneOf: ACTIVITIES }, amount: { initial: 1, min: 0, description: 'Metres, jumps or blocks' } },
} as const;

type Actions<V extends Minecraft> = { [Name in keyof typeof PARAMS]: Action<(typeof PARAMS)[Name], V> };

/** What a host reports as it happens. The names and parameters are the same in both editions. */
export function survivalActions(edition: Edition): Actions<Loose> {
  const { causes } = edition;
  const actions: Actions<Minecraft> = {
    land: {
      description: 'Hit the ground after a fall',
      params: PARAMS.land,
      run(entity, { height }, world) {
        const amount = entity.state.inWater || entity.hasTag('fall_immune') ? 0 : edition.fallDamage(entity, height);
        if (amount > 0) world.damage(entity, { cause: causes.fall, amount, marks: { fallDistance: height } });
      },
    },
    hitByAnvil: {
      description: 'A falling anvil landed on it',
      params: PARAMS.hitByAnvil,
      run(entity, { height }, world) {
        const amount = Math.min(40, 2 * Math.ceil(height - 1));
        if (amount > 0) world.damage(entity, { cause: causes.anvil, amount });
      },
    },
    enderPearl: {
      description: 'Arrived by ender pearl',
      params: PARAMS.enderPearl,
      run: (entity, _args, world) => void world.damage(entity, { cause: causes.pearl, amount: 5 }),
    },
    ignite: {
      description: 'Caught fire',
      params: PARAMS.ignite,
      run: (entity, { seconds }) => ignite(edition, entity, seconds),
    },
    extinguish: { description: 'Stopped burning', params: PARAMS.extinguish, run: extinguish },
    eat: {
      description: 'Finished a meal',
      params: PARAMS.eat,
      run(entity, { food, saturationModifier }, world) {
        world.addStat(entity, 'food', food);
        world.addStat(entity, 'saturation', food * saturationModifier * 2);
      },
    },
    exert: {
      description: 'Did something that makes a player hungry',
      params: PARAMS.exert,
      run: (entity, { activity, amount }) => exhaust(entity, edition.exertion[activity] * amount),
    },
  };
  return actions;
}
