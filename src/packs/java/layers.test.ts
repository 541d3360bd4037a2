import { loadSources } from 'scathe/packs';
import { describe, expect, test } from 'vitest';
import { arena, heard } from '../../rules/java/fixtures/arena.ts';
import { entityTag, lang, oneByOne, pack, tag, together, type } from './fixtures/packs.ts';

const under = (directory, files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [`${directory}/${path}`, file]));
const overlaid = (range, files) => ({
  'pack.mcmeta': { overlays: { entries: [{ directory: 'over', ...range }] } },
  ...under('over', files),
});
const blocking = (...block) => ({ 'pack.mcmeta': { filter: { block } } });
const leftOut = async (...packs) =>
  (await loadSources(packs.map((files, at) => pack(files, `p${at}`)))).coverage.leftOut;

describe('an overlay', () => {
  // 1.21.11 is 94.1.
  test.each([
    [{ min_format: [88, 0], max_format: 101.1 }, true],
    [{ min_format: 94, max_format: 94 }, true],
    [{ min_format: [94], max_format: [94] }, true],
    [{ min_format: [94, 1], max_format: [94, 1] }, true],
    [{ min_format: 88, max_format: [94, 0] }, false],
    [{ min_format: [94, 2], max_format: 101 }, false],
    [{ min_format: 94.2, max_format: 101 }, false],
    [{ formats: [41, 61] }, false],
    [{ formats: { min_inclusive: 48, max_inclusive: 99 } }, true],
  ])('for %j applies: %s', async (range, applies) => {
    const { causes } = await together({ ...tag('my:t', ['arrow']), ...overlaid(range, tag('my:t', ['lava'])) });
    expect(['lava', 'arrow'].map((id) => causes.get(id).tags.has('my:t'))).toEqual([applies, !applies]);
  });

  test('brings any kind of file, and is listed if it does not apply', async () => {
    const files = { ...entityTag('undead', ['cow']), 'data/my/advancement/a.json': {} };
    expect((await together(overlaid({ formats: 94 }, files))).species.get('cow').tags.has('undead')).toBe(true);
    expect(await leftOut(overlaid({ formats: 94 }, files))).toMatchObject([{ kind: 'advancement file', count: 1 }]);
    expect(await leftOut(overlaid({ formats: 107 }, files))).toMatchObject([{ kind: 'overlay', names: ['over'] }]);
  });
});

describe('a filter', () => {
  const types = { ...type('my:zap'), ...type('my:zip'), ...type('other:zap') };
  const own = ({ causes }) => [...causes.keys()].filter((id) => id.includes(':'));
  const noZap = blocking({ namespace: 'my', path: 'damage_type/za.*' });

  test('hides the files of earlier packs, and not its own or later ones', async () => {
    expect(own(await together(types, noZap))).toEqual(['my:zip', 'other:zap']);
    expect(own(await together(noZap, types))).toHaveLength(3);
    expect(own(await together({ ...noZap, ...types }))).toHaveLength(3);
    expect(await leftOut(types, noZap)).toMatchObject([{ reason: 'filtered out by a later pack', count: 1 }]);
  });

  test("of a data pack leaves a resource pack's texts alone", async () => {
    const rules = await together(
      { ...types, ...lang({ 'death.attack.my.zap': '%s fried' }) },
      blocking({ namespace: 'my' }),
    );
    expect([own(rules), rules.hasMessage('death.attack.my.zap')]).toEqual([['other:zap'], true]);
  });

  test("empties a tag of the game's", async () => {
    const rules = await together(blocking({ namespace: 'minecraft', path: 'tags/damage_type/(is_fire|is_fall)' }));
    expect([rules.causes.get('lava').tags.has('is_fire'), rules.causes.get('arrow').tags.has('is_projectile')]).toEqual(
      [false, true],
    );
  });

  test('cannot take away a type that the rules already have, and says so when it is used', async () => {
    const { world, hit } = arena({}, await oneByOne(types, noZap));
    const warnings = heard(world, 'warning');
    hit('my:zap', 1);
    expect(warnings).toEqual([{ text: expect.stringContaining('filters out my:zap') }]);
  });
});

describe("a pack's own format", () => {
  const RANGES = { old: { formats: [48, 61] }, usual: { formats: 94 }, newest: { min_format: 121, max_format: 999 } };
  const files = (own) => ({
    'pack.mcmeta': {
      pack: own,
      overlays: { entries: Object.entries(RANGES).map(([directory, range]) => ({ directory, ...range })) },
    },
    ...Object.assign({}, ...Object.keys(RANGES).map((directory) => under(directory, type(`my:${directory}`)))),
  });

  test.each([
    [{ pack_format: 48 }, 'old', '1.21'],
    [{ pack_format: 48, supported_formats: [48, 61] }, 'old', '1.21.4'],
    [{ pack_format: 48, min_format: 48, max_format: [94, 1] }, 'usual', '1.21.11'],
    [{ min_format: 48, max_format: 999 }, 'newest', '26.3'],
    [{ min_format: 128, max_format: 128 }, 'newest', 'format 128'],
    [{ description: 'no format' }, 'usual', '1.21.11'],
  ])('%j picks the overlay "%s"', async (own, overlay, version) => {
    expect([...(await together(files(own))).causes.keys()].filter((id) => id.includes(':'))).toEqual([`my:${overlay}`]);
    expect(await leftOut(files(own))).toMatchObject([{ kind: 'overlay', count: 2, reason: `not for ${version}` }]);
  });

  test("is a resource pack's where it has only assets", async () => {
    const entries = [{ directory: 'over', min_format: 88, max_format: 88 }];
    const meta = { 'pack.mcmeta': { pack: { min_format: 84, max_format: 88 }, overlays: { entries } } };
    expect((await together({ ...meta, ...under('over', lang({ 'death.x': 'x' })) })).hasMessage('death.x')).toBe(true);
  });
});

test('a resource pack in a folder of a data pack is read, and a data pack there is listed', async () => {
  const META = { 'pack.mcmeta': {} };
  const files = {
    ...META,
    ...under('resources', { ...META, ...lang({ 'death.x': 'x' }) }),
    ...under('addon', { ...META, ...type('my:zap') }),
  };
  expect((await together(files)).hasMessage('death.x')).toBe(true);
  expect(await leftOut(files)).toMatchObject([{ kind: 'data pack', names: ['addon'], reason: 'inside another pack' }]);
});
