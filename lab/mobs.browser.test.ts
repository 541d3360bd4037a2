import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import {
  eventually,
  healthLost,
  openTab,
  play,
  press,
  region,
  scenarioText,
  serve,
  useBrowser,
  visit,
  words,
  writePack,
} from './fixtures/page.ts';

useBrowser();

it('ranks by damage a second, makes a fighter a mob, and edits its priority list', async () => {
  const page = await play(
    `content:
  abilities:
    quick: { cooldown: 0.5, tags: [usual-attack], do: [strike: true] }
    slow: { cooldown: 4, tags: [usual-attack], do: [strike: true] }
    howl: { name: Howl, cooldown: 100, do: [damage: { magic: 11 }] }
  items:
    dirk: { name: Dirk, abilities: [quick], moves: { stab: { damage: { physical: 10 } } } }
    maul: { name: Maul, abilities: [slow], moves: { crush: { damage: { physical: 40 } } } }
  species:
    Wolf: { stats: { health: { max: 30 } }, abilities: [quick], moves: { bite: { damage: { physical: 3 } } } }
entities: { ada: { kind: player, equipment: { mainhand: maul } }, bo: { stats: { health: { max: 9999 } } } }
script: [fight: { seconds: 5, fighters: { ada: { every: 1, accuracy: 0.9, target: bo } } }]`,
    'view=compare&runs=100',
  );
  await eventually(() => words(region(page, 'Weapons'))).toMatch(
    /Damage a second .*Dirk 20 stab 10 10 Maul 10 crush 40 3/,
  );
  expect(await words(region(page, 'Mobs'))).toMatch(/Wolf 6 bite 3 34 30/);

  await openTab(page, 'Fight');
  const ada = region(page, 'ada');
  await ada.getByLabel('Species').selectOption('Wolf');
  await press(ada, 'Make it a plain mob');
  await eventually(() => healthLost(page)).toBe(3);
  await ada.getByText('Abilities and priority').click();
  for (const [ability, name] of [
    ['quick', 'quick'],
    ['howl', 'Howl'],
  ]) {
    await ada.getByLabel('Ability', { exact: true }).selectOption(ability);
    await press(ada, 'Add');
    await ada.getByLabel(`Remove ${name}`).waitFor();
  }
  await press(ada, 'Move Howl up');
  await eventually(() => words(region(page, 'Timeline'))).toMatch(/Damage dealt quick \d+ Howl 11/);
  await eventually(() => words(region(page, 'Damage by ability'))).toContain('Howl 1.0 1.0 11.0 2.20');
  const { entities, script } = parse(await scenarioText(page));
  expect([entities.ada, script[0].fight.fighters.ada]).toEqual([
    { species: 'Wolf', abilities: ['howl'] },
    { target: 'bo', priority: ['howl', 'quick'] },
  ]);
});

it('shows what a saved file changed, and what was not read', async () => {
  const path = 'Server/Item/Items/Club.json';
  const club = (Physical) => ({ Interactions: { Primary: { DamageCalculator: { BaseDamage: { Physical } } } } });
  const pack = writePack('clubs', { [path]: club(20), 'Server/Drops/A.json': {}, 'Server/Drops/B.json': {} });
  const page = await visit(`${await serve(pack)}#view=findings`);
  await eventually(() => words(region(page, 'Left out'))).toMatch(/Read: 1 weapon.* 2 Drops files, not modelled/);
  await openTab(page, 'Compare');
  writeFileSync(join(pack, path), JSON.stringify(club(25)));
  await eventually(() => words(region(page, 'Changes'))).toMatch(
    /item Club moves.Primary.damage.Physical 20 25 \+25% .*hits to kill .* 5 4 -20%/,
  );
  await page.getByLabel('Before').selectOption('clubs');
  await page.getByText('Nothing that is played has changed.').waitFor();
});
