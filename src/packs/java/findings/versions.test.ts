import { checkSources, loadSources } from 'scathe/packs';
import { describe, expect, test } from 'vitest';
import { pack, type } from '../fixtures/packs.ts';

const at = (format, files) => [pack({ 'pack.mcmeta': { pack: { pack_format: format } }, ...files })];
const check = async (format, files) => (await checkSources(at(format, files))).findings;

describe('a folder with its name of before 1.21', () => {
  const old = { 'data/my/functions/a.mcfunction': 'say a', 'data/my/recipes/b.json': {} };

  test('is told of on a load, in a pack of that time', async () => {
    expect((await loadSources(at(15, old))).notes).toMatchObject([
      { severity: 'note', message: expect.stringMatching(/before 1\.21.*1 in functions\/, 1 in recipes\//) },
    ]);
  });

  test('is a mistake in a later pack, unless the new name is there too', async () => {
    expect(await check(48, old)).toMatchObject([{ severity: 'warning', code: 'wrong-folder' }]);
    expect(await check(48, { ...old, 'data/my/function/a.mcfunction': '', 'data/my/recipe/b.json': {} })).toEqual([]);
  });
});

describe('an unknown word', () => {
  const cost = { base: 1, per_level_above_first: 1 };
  const around = { description: 'E', supported_items: 'stick', weight: 1, max_level: 1, anvil_cost: 1, slots: ['any'] };
  const enchantment = (requirements) => ({
    'data/my/enchantment/e.json': {
      ...{ ...around, min_cost: cost, max_cost: cost },
      effects: { damage: [{ effect: { type: 'add', value: 1 }, requirements }] },
    },
  });

  test.each([
    ['a condition', enchantment({ type: 'long_value_check' })],
    ['a component', { 'data/my/function/a.mcfunction': 'give @s stick[weapons={}]' }],
    [
      'an attribute',
      { 'data/my/function/a.mcfunction': 'summon cow ~ ~ ~ {attributes:[{id:"minecraft:armors",base:1}]}' },
    ],
    ["a damage type's scaling", type('my:zap', { scaling: 'sometimes', message_id: 'generic' })],
  ])('for %s is an error through 26.3, and a warning after it', async (_what, files) => {
    expect(await check(121, files)).toMatchObject([{ severity: 'error' }]);
    expect(await check(122, files)).toMatchObject([
      { severity: 'warning', remedy: expect.stringContaining('after 26.3') },
    ]);
  });

  test('leaves its file out, and says so', async () => {
    const { coverage } = await loadSources(at(122, type('my:zap', { scaling: 'sometimes' })));
    expect(coverage.leftOut).toMatchObject([{ kind: 'damage_type file', reason: 'in a newer form' }]);
  });

  test("of the pack's own stays an error", async () => {
    const files = { 'data/my/function/a.mcfunction': '', 'data/my/tags/function/t.json': { values: ['my:gone'] } };
    expect(await check(122, files)).toMatchObject([{ severity: 'error' }]);
  });

  test('is none of the forms of 26.3', async () => {
    const value = { type: 'min', inputs: [1, { type: 'mul', inputs: [2, { type: 'add', inputs: [1, 2] }] }] };
    const terms = ['int', 'float'].map((kind) => ({ type: `minecraft:${kind}_value_check`, value, test: { min: 1 } }));
    const { findings, coverage } = await checkSources(at(121, enchantment({ type: 'all_of', terms })));
    expect([findings, coverage.leftOut]).toEqual([[], []]);
  });
});
