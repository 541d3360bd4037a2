import { hytale } from 'scathe/hytale';
import { loadPacks } from 'scathe/packs';
import { compare } from 'scathe/sim';
import { expect, test } from 'vitest';
import { sharedPath } from '../../../test/shared.ts';

test('HytaleTomes: effective health against Physical, from Wool to Cindercloth', async () => {
  const base = hytale();
  const pack = await loadPacks(sharedPath('packs/hytale/yoshisman8+HytaleTomes'));
  const { sets, effectiveHealth } = compare(base.withPack(pack), { base });
  const physical = effectiveHealth.find(({ cause }) => cause === 'Physical');
  expect(sets.map(({ name }, index) => [name, Math.round(physical.against[index].mean)])).toEqual([
    ['No armor', 100],
    ['Wool', 133],
    ['Linen', 157],
    ['Cotton', 176],
    ['Silk', 192],
    ['Cindercloth', 233],
  ]);
});
