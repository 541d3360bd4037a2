import { checkSources } from 'scathe/packs';
import { expect, test } from 'vitest';
import { pack } from './fixtures/packs.ts';

const META = { 'pack.mcmeta': {}, 'data/my/function/new/zap.mcfunction': 'say zap' };
const check = async (files) => (await checkSources([pack({ ...META, ...files })])).findings;
const calling = (...lines) => check({ 'data/my/function/main.mcfunction': lines.join('\n') });

test.each([
  ['function my:gone', 10],
  ['function my:gone {a:1}', 10],
  ['execute as @a[name="run function"] run function my:gone with storage my:s', 49],
  ['execute if function my:gone run say function my:word', 21],
  ['return run execute unless function my:gone run return 1', 36],
  ['schedule function my:gone 2s', 19],
  ['$function my:gone {a:$(a)}', 11],
])('%s names a function that is not there', async (line, column) => {
  expect(await calling('# a comment', line)).toMatchObject([
    { severity: 'warning', code: 'unknown-id', line: 2, column, message: expect.stringContaining('"my:gone"') },
  ]);
});

test("nothing is said of a function that is there, a library's, a macro's, a hook or a word", async () => {
  const lines = [
    'function my:new/zap',
    'function lib:go',
    '$function my:$(x)',
    'function #my:hook',
    'say function my:gone',
    '# function my:gone',
  ];
  expect(await calling(...lines)).toEqual([]);
});

test('a file named .mcfunction is the function of its folder, and its gear is found', async () => {
  const files = {
    'data/my/function/main.mcfunction': 'function my:kit/',
    'data/my/function/kit/.mcfunction': 'give @s bone[max_damage=9]',
  };
  const { findings, coverage } = await checkSources([pack({ ...META, ...files })]);
  expect(findings).toEqual([]);
  expect(coverage.played).toEqual([{ kind: 'item', count: 1 }]);
});

test('a file that the game skips calls nothing', async () => {
  expect(await check({ 'data/my/function/OLD.mcfunction': 'function my:gone' })).toMatchObject([{ code: 'bad-name' }]);
});

test('an enchantment, a tag and a reward are followed too', async () => {
  const effect = { type: 'all_of', effects: [{ type: 'minecraft:run_function', function: 'my:old/zap' }] };
  const findings = await check({
    'data/my/advancement/a.json': { rewards: { function: 'my:new/zpa' } },
    'data/my/enchantment/e.json': { effects: { hit_block: [{ effect }] } },
    'data/minecraft/tags/function/tick.json': { values: ['my:tick', { id: 'my:maybe', required: false }] },
  });
  expect(findings.filter(({ code }) => code === 'unknown-id')).toMatchObject([
    { severity: 'error', field: 'values[0]', remedy: expect.stringContaining('data/my/function/tick.mcfunction') },
    { severity: 'warning', field: 'rewards.function', remedy: 'Did you mean "my:new/zap"?' },
    {
      severity: 'error',
      field: 'effects.hit_block[0].effect.effects[0].function',
      remedy: 'Did you mean "my:new/zap"?',
    },
  ]);
});

test('what the input of a beet build lacks is one note', async () => {
  const files = { 'beet.json': {}, 'data/my/function/main.mcfunction': 'function my:made\nfunction my:also' };
  expect(await check(files)).toMatchObject([
    { severity: 'note', message: expect.stringMatching(/"my:made".* 1 more/) },
  ]);
});

test('a function saved as JSON is to be renamed', async () => {
  expect(await check({ 'data/my/function/go.mcfunction.json': 'say hello' })).toMatchObject([
    { code: 'bad-name', remedy: expect.stringContaining('Rename') },
  ]);
});
