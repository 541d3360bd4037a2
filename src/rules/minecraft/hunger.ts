import { defineSystem, type Entity, type Loose, type System, type World } from '../../engine/index.ts';
import type { Edition } from './edition.ts';
import { type Difficulty, isCreative, isPlayer, type Minecraft } from './state.ts';

const EXHAUSTION_A_POINT = 4;
const WELL_FED = 18;
const TICKS_BETWEEN = { feasting: 10, healing: 80, starving: 80 } as const;
const STARVES_DOWN_TO: Record<Difficulty, number> = { peaceful: 10, easy: 10, normal: 1, hard: -Infinity };

/** Only players get hungry. */
export function exhaust(entity: Entity<Minecraft>, amount: number): void {
  if (amount > 0 && isPlayer(entity) && !isCreative(entity)) entity.world.addStat(entity, 'exhaustion', amount);
}

function healsNaturally(entity: Entity<Minecraft>): boolean {
  return entity.world.options.naturalRegeneration && entity.health < entity.max('health');
}

function phaseOf(edition: Edition, entity: Entity<Minecraft>): keyof typeof TICKS_BETWEEN | null {
  const food = entity.value('food');
  if (food <= 0) return 'starving';
  if (food < WELL_FED || !healsNaturally(entity)) return null;
  return edition.saturatedHealing && food >= entity.max('food') && entity.value('saturation') > 0
    ? 'feasting'
    : 'healing';
}

function digest(entity: Entity<Minecraft>, world: World<Minecraft>): void {
  if (entity.value('exhaustion') <= EXHAUSTION_A_POINT) return;
  world.addStat(entity, 'exhaustion', -EXHAUSTION_A_POINT);
  if (entity.value('saturation') > 0) world.addStat(entity, 'saturation', -1);
  else if (world.options.difficulty !== 'peaceful') world.addStat(entity, 'food', -1);
}

/** Healing and starving share one timer, which starts over whenever neither applies. */
function healOrStarve(edition: Edition, entity: Entity<Minecraft>, world: World<Minecraft>): void {
  const phase = phaseOf(edition, entity);
  const since = entity.state.hungerSince ?? world.tick - 1;
  const due = phase !== null && world.tick - since >= TICKS_BETWEEN[phase];
  const hungerSince = phase === null ? null : due ? world.tick : since;
  if (hungerSince !== entity.state.hungerSince) world.setState(entity, { hungerSince });
  if (!due) return;
  if (phase !== 'starving') {
    const amount = phase === 'feasting' ? Math.min(entity.value('saturation'), 6) / 6 : 1;
    exhaust(entity, amount * edition.healingCost);
    world.heal(entity, { amount, reason: 'food' });
  } else if (entity.health > STARVES_DOWN_TO[world.options.difficulty]) {
    world.damage(entity, { cause: edition.causes.starve, amount: 1 });
  }
}

export function hungerSystems(edition: Edition): System<Loose, 'hunger' | 'peaceful-healing'>[] {
  return [
    defineSystem({
      name: 'hunger',
      watches: ['health', 'food', 'exhaustion'],
      when: (entity: Entity<Minecraft>) =>
        isPlayer(entity) &&
        (entity.state.hungerSince !== null ||
          entity.value('exhaustion') > EXHAUSTION_A_POINT ||
          phaseOf(edition, entity) !== null),
      run(entity, world) {
        digest(entity, world);
        healOrStarve(edition, entity, world);
      },
    }),
    defineSystem({
      name: 'peaceful-healing',
      every: 1,
      watches: ['health'],
      when: (entity: Entity<Minecraft>) =>
        entity.world.options.difficulty === 'peaceful' && isPlayer(entity) && healsNaturally(entity),
      run: (entity, world) => void world.heal(entity, { amount: 1, reason: 'peaceful' }),
    }),
  ];
}
