import { expect, it } from 'vitest';
import { duel, throughJson } from '../../../test/engine-helpers.ts';
import { describeTooltip } from './tooltip.ts';

it('says what an ability takes and does, with the range of each roll', () => {
  const zap = { cast: 2, do: [{ damage: { fire: '2d6' } }, { effect: 'mark' }] };
  const { world, ada } = duel({ effects: { mark: {} }, abilities: { zap } });
  expect(describeTooltip(throughJson(world.explainAbility(ada, 'zap')))).toBe(
    'cast 2; damage (fire 2 to 12, on average 7); effect mark',
  );
});
