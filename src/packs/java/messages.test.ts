import fc from 'fast-check';
import { fromTranslation, toComponent } from 'scathe/java';
import { expect, test } from 'vitest';
import { arena, heard } from '../../rules/java/fixtures/arena.ts';
import { lang, together, type } from './fixtures/packs.ts';

async function formatted(template) {
  return (await together(lang({ 'death.x': template }))).format(fromTranslation('death.x', ['A', 'B', 'C']));
}

function killedBy(rules, cause, source = {}) {
  const { ada, hit } = arena({}, rules);
  hit(cause, 99, source);
  return ada.death.message;
}

test.each([
  ['%s, %s and %s', 'A, B and C'],
  ['%2$s before %s', 'B before A'],
  ['%1$s is 100%% done, %%s', 'A is 100% done, %s'],
  ["'%1$s' of %2$s's l'%3$s", "'A' of B's l'C"],
  ['{victim} <b>%d</b> #', '{victim} <b>A</b> #'],
])('%s reads %s', async (template, text) => {
  expect(await formatted(template)).toBe(text);
});

test('braces and apostrophes come out as they went in', async () => {
  const words = fc.string({ unit: fc.constantFrom('{', '}', "'", 'x', '<', '#'), maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(words, words, async (before, after) => {
      expect(await formatted(`${before}%s${after}`)).toBe(`${before}A${after}`);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('the game’s language file replaces our wording, and names mobs', async () => {
  const rules = await together(
    lang({ 'death.attack.mob': '%1$s lost to %2$s' }),
    lang({ 'death.attack.mob': '%2$s a eu %1$s', 'entity.minecraft.zombie': "L'affamé" }, 'fr_fr'),
    lang({ 'death.attack.badRespawnPoint.link': 'Absicht', 'death.attack.badRespawnPoint.message': '%s: %s' }, 'de_de'),
  );
  const message = killedBy(rules, 'mob_attack', { attacker: 'zombie' });
  expect(['en-US', 'fr-FR', 'ja-JP'].map((locale) => rules.format(message, locale))).toEqual([
    'Ada lost to Zombie',
    "L'affamé a eu Ada",
    'Ada lost to Zombie',
  ]);
  expect(rules.format(killedBy(rules, 'bad_respawn_point'), 'de-DE')).toBe('Ada: [Absicht]');
});

test('a key with no text is kept for the client, and nobody is shown it', async () => {
  const rules = await together(type('my:zap'));
  const message = killedBy(rules, 'my:zap');
  expect(rules.format(message)).toBe('Ada died');
  expect(toComponent(rules, message)).toEqual({
    translate: 'death.attack.my.zap',
    fallback: '%1$s died',
    with: [{ text: 'Ada' }],
  });
});

test('a missing .item text falls back on the plain one, whose percent sign survives', async () => {
  const rules = await together({ ...type('my:zap'), ...lang({ 'death.attack.my.zap': '%2$s zapped 100%% of %1$s' }) });
  const message = killedBy(rules, 'my:zap', { attacker: 'bo', weapon: { item: 'bow', name: 'Zed' } });
  expect(toComponent(rules, message)).toMatchObject({
    translate: 'death.attack.my.zap.item',
    fallback: '%2$s zapped 100%% of %1$s',
  });
});

test('a language file may have a byte order mark, CRLF and comments', async () => {
  const rules = await together(lang('\ufeff// ours\r\n{ /* a\r\nb */ "death.attack.lava": "%s // melted" }\r\n'));
  expect(rules.format(killedBy(rules, 'lava'))).toBe('Ada // melted');
});

test.each([
  [{}, ['"death.attack.my.zap" has no English text, so a general message stands in for it.']],
  [
    { 'death.attack.my.zap': '%s was zapped by %s' },
    [expect.stringContaining('names an attacker or an item that this')],
  ],
  [{ 'death.attack.my.zap': '%s was zapped' }, []],
])('a death with the texts %j warns of %j', async (texts, wanted) => {
  const { world, hit } = arena({}, await together({ ...type('my:zap'), ...lang(texts) }));
  const warnings = heard(world, 'warning');
  hit('my:zap', 99);
  expect(warnings.map(({ text }) => text)).toEqual(wanted);
});
