import type { Loose, System } from '../../engine/index.ts';
import { contactSystems } from './contact.ts';
import { drowning } from './drowning.ts';
import type { Edition } from './edition.ts';
import { fireSystems } from './fire.ts';
import { hungerSystems } from './hunger.ts';

type Name =
  'burning' | 'lava' | 'fire' | 'void' | 'suffocation' | 'cactus' | 'drowning' | 'hunger' | 'peaceful-healing';

/** Everything that the surroundings and an empty stomach do, in the order of one tick. */
export function survivalSystems(edition: Edition): System<Loose, Name>[] {
  return [...fireSystems(edition), ...contactSystems(edition), drowning(edition), ...hungerSystems(edition)];
}
