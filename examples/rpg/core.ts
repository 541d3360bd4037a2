// What every class, item and monster builds on.
import { basic, type StatDef, type VocabularyOf } from 'scathe';
import * as ready from 'scathe/mechanics';

/** A stat that is always at its maximum, which gear and effects move. */
const attribute = (max: number, more: Pick<StatDef, 'min' | 'ceiling'> = {}) =>
  ({ max, keep: 'full', ...more }) as const;

/** A stun stops everything. Silence stops only spells. */
export const CONTROL = ['stun', 'incapacitate'] as const;
export const CONTROL_OR_SILENCE = [...CONTROL, 'silence'] as const;

export const core = basic({ spawnProtection: 2 })
  .extend({
    settings: { globalCooldown: 1, inputQueue: 0.4, haste: 'haste', attackBlockedBy: CONTROL },
    slots: { ring1: { accepts: 'ring' }, ring2: { accepts: 'ring' } },
    // biome-ignore format: one row a line
    stats: {
      level: { min: 1, initial: 1, max: 60, reset: 'keep', shared: true },
      xp: { initial: 0, max: 1e9, reset: 'keep' },
      strength: { ...attribute(9), maxFrom: { level: 1 } },
      intellect: { ...attribute(9), maxFrom: { level: 1 } },
      stamina: { ...attribute(9), maxFrom: { level: 1 } },
      health: { max: 50, maxFrom: { stamina: 5 }, keep: 'fraction', regeneration: [{ every: 1, amount: 2, when: [{ id: 'outOfCombat', seconds: 5 }] }] },
      mana: { max: '50 + 5 * intellect', regeneration: [{ every: 1, amount: '0.4 * intellect', when: '!has(drained)' }] },
      rage: { initial: 0, max: 100, regeneration: [{ every: 1, amount: -3, when: [{ id: 'outOfCombat', seconds: 5 }] }] },
      energy: { max: 100, regeneration: [{ every: 1, amount: 10 }] },
      crit: attribute(0.05, { ceiling: 1 }),
      evasion: attribute(0, { ceiling: 0.75 }),
      parry: attribute(0, { ceiling: 0.25 }),
      pierce: attribute(0, { ceiling: 1 }),
      leech: attribute(0),
      thorns: attribute(0),
      tenacity: attribute(0, { ceiling: 0.6 }),
      haste: attribute(0, { min: -0.5 }),
      menace: attribute(1),
      /** Seconds between swings. */
      swing_time: attribute(2, { min: 0.5 }),
      /** The server moves entities by it. */
      speed: { ...attribute(1), shared: true },
    },
    causes: {
      frost: { parent: 'magic' },
      holy: { parent: 'magic' },
      shadow: { parent: 'magic' },
      thorns: { tags: ['bypasses_armor'], text: { attacker: '{victim} was impaled on {attacker}' } },
    },
    effects: {
      // Spending mana pauses its regeneration.
      drained: { seconds: 2 },
      stunned: { name: 'Stunned', seconds: 2, tags: ['debuff', 'stun'] },
      wounded: { name: 'Wounded', seconds: 6, tags: ['debuff'] },
    },
    abilities: {
      swing: {
        name: 'Swing',
        // `scathe compare` ranks weapons at its pace.
        tags: ['usual-attack'],
        target: 'foe',
        cooldown: 'swing_time',
        globalCooldown: false,
        blockedBy: CONTROL,
        do: [{ strike: true, bonus: '0.2 * strength' }],
      },
    },
    steps: [
      { ...ready.friendlyFire(), before: 'armor' },
      {
        // One roll decides between a dodge, a parry and a hit.
        name: 'hit-table',
        before: 'armor',
        causes: ['physical'],
        let: {
          odds: 'hit.attacker && !hit.effect && !hit.followUp && !hit.marks.unavoidable ? target.evasion + target.parry : 0',
          rolled: 'odds > 0 ? roll(0, 1) : 1',
          parried: 'rolled >= target.evasion && rolled < odds',
        },
        if: 'rolled < odds',
        miss: true,
      },
      { ...ready.criticalHits({ chance: 'crit', multiplier: 2 }), before: 'armor' },
      ...ready.armorPenetration({ fraction: 'pierce' }),
      ready.lifesteal({ fraction: 'leech' }),
      ready.reflect({ fraction: 'thorns', cause: 'thorns' }),
    ],
    healSteps: [ready.antiHeal({ effect: 'wounded', fraction: 0.5 })],
    effectSteps: [ready.tenacity({ fraction: 'tenacity', tags: CONTROL })],
    reactions: [
      {
        name: 'experience',
        on: 'death',
        run({ target, shares }, world) {
          for (const { actor, share } of target.kind === 'player' ? [] : shares) {
            const hero = world.entityOf(actor);
            if (hero === null) continue;
            const xp = world.addStat(hero, 'xp', share * target.max('health'));
            // Level 2 takes 100, level 3 takes 400, and so on.
            world.setStat(hero, 'level', Math.max(hero.value('level'), 1 + Math.floor(Math.sqrt(xp / 100))));
          }
        },
      },
    ],
  })
  .extend(ready.diminishingReturns({ tags: CONTROL }))
  .extend(ready.threat({ multiplier: 'menace' }))
  .extend(ready.downed({ seconds: 15 }))
  .extend({
    reactions: [{ name: 'spare-downed', on: 'downed', run: ({ target }, world) => world.act(target, 'resetThreat') }],
  });

export type Core = VocabularyOf<typeof core>;
