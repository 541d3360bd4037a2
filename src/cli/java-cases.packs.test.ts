import { expect, test } from 'vitest';
import { sharedPath } from '../../test/shared.ts';
import { scathe } from './fixtures/scathe.ts';

const json = (command, pack, ...flags) =>
  JSON.parse(scathe([command, sharedPath('cases/packs', pack), '--json', ...flags]).stdout);

test('a recipe makes a Cleaver of 20', () => {
  expect(json('compare', 'java-weapon').ranking.weapons).toMatchObject([{ names: ['Cleaver'], usual: { damage: 20 } }]);
});

test.each([[['iron_sword', '--weapon-enchant', 'sharpness=1']], [['iron_sword[enchantments={sharpness:1}]']]])(
  "a pack's Sharpness makes 16 of %j",
  (flags) => {
    expect(json('compare', 'enchant-override', '--weapons', ...flags).moves[0].against[0].damage.mean).toBe(16);
  },
);

test.each([
  ['fabric-generated', true],
  ['unchecked-json/mc', true],
  ['bad-mcmeta', true],
  ['capital-folder', true],
  ['replace-via-tag', false],
  ['json5-lang', false],
])('%s raises an alarm: %s', (pack, alarms) => {
  expect(json('check', pack).findings.some(({ severity }) => severity !== 'note')).toBe(alarms);
});

const casePath = (...path) => sharedPath('cases/packs', ...path);

test('an enchantment shows what it gives and what it costs, against the ordinary blow', () => {
  const iron = { against: null, from: expect.closeTo(41.7, 1) };
  expect(json('compare', 'hidden-drawback').ranking.enchantments).toMatchObject([
    { names: ['Reckless'], perSecond: { from: 9.6, to: 14.4 }, effectiveHealth: { ...iron, to: 20 } },
    { names: ['Plated'], effectiveHealth: { ...iron, to: expect.closeTo(71.4, 1) } },
    { names: ['Brittle'], effectiveHealth: { ...iron, to: 20 } },
  ]);
});

test('a swing of 0 runs no post_attack', () => {
  expect(scathe(['run', casePath('self-weakness/s.yaml')]).status).toBe(0);
});

test('a creeper has no blow', () => {
  expect(json('compare', 'creeper-melee').ranking.mobs).toMatchObject([
    { health: 30, strongest: null, caveat: expect.stringContaining('its blast') },
  ]);
});

test('a pack from before 1.21 is said to be, with what was not read', () => {
  expect(scathe(['compare', casePath('old-format-gear')]).stderr).toMatch(/before 1\.21.*1 in functions\//s);
});

test('a resource pack in a folder of a real data pack is read', () => {
  const vuken = sharedPath('content-packs/java/vukencc+Vuken-Custom-Attribute-Datapack-for-Minecraft-Base');
  const { findings, coverage } = JSON.parse(scathe(['check', vuken, '--json']).stdout);
  expect(findings.filter(({ message }) => message.includes('no language file'))).toEqual([]);
  expect(coverage.played.map(({ kind }) => kind)).toContain('language file');
});

test.each([
  ['missing-function', { severity: 'error', message: expect.stringContaining('"t:old/zap"') }],
  ['function-named-json', { code: 'bad-name', remedy: expect.stringContaining('Rename') }],
])('%s has its one finding', (pack, finding) => {
  expect(json('check', pack).findings).toMatchObject([finding]);
});

test('a diff shows a new exclusion', () => {
  const sides = ['old', 'new'].map((side) => casePath('diff-exclusive-set', side));
  expect(scathe(['diff', ...sides]).stdout).toMatch(/exclusive_set +none +→ +sharpness/);
});

test('a name in loose JSON is read', () => {
  expect(json('compare', 'loose-json-name').ranking.weapons).toMatchObject([{ names: ['Shiv'] }]);
});
