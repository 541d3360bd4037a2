import type { Check } from '../../engine/index.ts';
import { checkCauses } from '../minecraft/checks.ts';
import { DEATH_MESSAGE_TYPES, HURT_EFFECTS } from './data/damage-types.ts';
import { TAGS } from './data/tags.ts';

/** No step reads these, so a word like one of them is no slip. */
const IDLE_TAGS = ['bypasses_wolf_armor', 'is_drowning', 'is_lightning', 'is_player_attack'];

export const soundCauses: Check = {
  rules(rules) {
    checkCauses(rules, {
      tags: Object.keys(TAGS).filter((tag) => !IDLE_TAGS.includes(tag)),
      // The game loads a pack's tag however it is spelt, and the reader warns of a slip there.
      otherTags: Object.keys(rules.options.damageTypeTags),
      fields: ['messageId', 'exhaustion', 'scaling', 'deathMessageType'],
      choices: { effects: HURT_EFFECTS, deathMessageType: DEATH_MESSAGE_TYPES },
    });
    return undefined;
  },
};
