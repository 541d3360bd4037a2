import { shield } from 'scathe/mechanics';
import { expect, it } from 'vitest';
import { duel } from '../../../test/engine-helpers.ts';

const warded = () =>
  duel({
    stats: { ward: { max: 30 } },
    causes: { curse: { tags: ['bypasses_shield_pool'] } },
    steps: [shield({ stat: 'ward' }), { name: 'veto', filter: (hit) => hit.marks.vetoed && hit.cancel() }],
  });

it('empties before health is touched', () => {
  const { world, ada } = warded();
  expect([20, 20, 20].map((amount) => world.damage(ada, { amount }))).toMatchObject([
    { outcome: 'negated', dealt: 0, marks: { absorbed: 20 } },
    { outcome: 'hurt', dealt: 10, marks: { absorbed: 10 } },
    { outcome: 'hurt', dealt: 20 },
  ]);
  expect(ada.value('ward')).toBe(0);
});

it('pays nothing for a preview, a cancelled hit or a cause that bypasses it', () => {
  const { world, ada } = warded();
  world.preview(ada, { amount: 5 });
  world.damage(ada, { amount: 5, marks: { vetoed: true } });
  world.damage(ada, { cause: 'curse', amount: 5 });
  expect([ada.value('ward'), ada.health]).toEqual([30, 95]);
});
