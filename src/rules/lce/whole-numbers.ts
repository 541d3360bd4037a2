import { defineHealStep, defineStep, roundDown } from '../../engine/index.ts';

/** The game counts health in whole half-hearts, so a fraction is cut off before anything compares or scales it. */
export const wholeHit = defineStep({
  name: 'whole-number',
  filter(hit) {
    hit.amount = roundDown(hit.amount);
  },
});

export const wholeHeal = defineHealStep({
  name: 'whole-number',
  filter(heal) {
    heal.amount = roundDown(heal.amount);
  },
});
