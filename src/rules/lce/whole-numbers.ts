import { defineHealStep, defineStep } from '../../engine/index.ts';

/** The game counts health in whole half-hearts, so a fraction is cut off before anything compares or scales it. */
export const wholeHit = defineStep({
  name: 'whole-number',
  filter(hit) {
    hit.amount = Math.floor(hit.amount);
  },
});

export const wholeHeal = defineHealStep({
  name: 'whole-number',
  filter(heal) {
    heal.amount = Math.floor(heal.amount);
  },
});
