import { expect, test } from 'vitest';
import { sharedPath } from '../../test/shared.ts';
import { scathe } from './fixtures/scathe.ts';

const run = (line) => scathe(line.split(' '), { cwd: sharedPath('cases/packs') });
const json = (line) => JSON.parse(run(`${line} --json`).stdout);

test.each([
  ['fern/game fern/mod', { yardstick: 'Weapon_Sword_Tin', mobs: [{ hitsToDie: 10 }] }],
  ['game-alone/game', { weapons: [{ perSecond: 20 }], mobs: [{ perSecond: 10 }], standIn: false }],
  ['guard-is-attack', { mobs: [{ perSecond: 5 }] }],
  ['attack-sequence', { mobs: [{ perSecond: 10 }] }],
  ['mace', { weapons: [{ perSecond: 30 }] }],
  ['crossbow', { weapons: [{ perSecond: 10 }] }],
  ['tick-rate', { weapons: [{ perSecond: expect.closeTo(48.3, 1) }] }],
  ['class-bonus-unmarked', { armor: [{ damageBonus: 0.3 }] }],
  ['cosmetic-effect-blocks', { weapons: [{ perSecond: 18 }] }],
])('compare %s', (packs, ranking) => {
  expect(json(`compare ${packs}`).ranking).toMatchObject(ranking);
});

test.each([
  ['attack-via-base-component', 'Component_Instruction_Target_Adjusted_Attack_Melee'],
  ['root-stands-in-for-interaction', 'Mole_Nip'],
])('compare %s names what is not loaded', (pack, missing) => {
  const { stdout, stderr } = run(`compare ${pack}`);
  expect(stdout).toMatch(new RegExp(`damage unknown: \\w+ ${missing}`));
  expect(stderr).toMatch(new RegExp(`not loaded.*${missing}.*Assets\\.zip`));
});

test.each([
  ['replace-default/game replace-default/mod', []],
  ['worldgen-comments', []],
  ['cosmetic-effect-blocks', [{ severity: 'warning', field: 'Duration' }]],
  ['no-damage/game no-damage/mod', [{ severity: 'warning', message: expect.stringContaining('"Cut_Damage"') }]],
])('check %s', (packs, findings) => {
  expect(json(`check ${packs}`).findings).toMatchObject(findings);
});

test('a projectile that no item reaches is played, and diff shows it', () => {
  expect(json('check orphan-projectile/old').coverage.played).toContainEqual({ kind: 'stand-alone hit', count: 1 });
  expect(json('diff orphan-projectile/old orphan-projectile/new').changed).toMatchObject([
    { changes: [{ from: 33, to: 330 }] },
  ]);
});

test('two holds add up to Held_0.85', () => {
  expect(json('run held-id/s.yaml').events.find(({ type }) => type === 'hit')).toMatchObject({ dealt: 30 });
});
