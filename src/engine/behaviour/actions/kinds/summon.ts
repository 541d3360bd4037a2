import { limits } from '../../../base/limits.ts';
import { presentEntity } from '../../../state/world-state.ts';
import { spawn } from '../../entities/spawn.ts';
import type { Kind } from '../run.ts';

export const summon: Kind = {
  aimless: true,
  compile:
    (def) =>
    ({ stage: world, source }) => {
      if (!world.calls.admitRepeat(limits.chainCalls / limits.times)) return;
      const position = presentEntity(source)?.state.position ?? null;
      spawn(world, { species: def.summon, owner: source, state: { position } });
    },
};
