import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scathe } from '../src/cli/fixtures/scathe.ts';
import {
  eventually,
  openTab,
  play,
  press,
  region,
  scratchFolder,
  serve,
  useBrowser,
  visit,
  words,
  writePack,
} from './fixtures/page.ts';

useBrowser();

const range = (count) => Array.from({ length: count }, (_, at) => at + 1);

it('shows the winners among many, and writes rates as the command line does', async () => {
  const ids = range(8).map((at) => `f${at}`);
  const brawl = {
    entities: Object.fromEntries(ids.map((id, at) => [id, { stats: { health: at < 6 ? 1 : 20 } }])),
    script: [
      {
        fight: {
          fighters: Object.fromEntries(ids.map((id, at) => [id, { every: 0.1, moves: [{ amount: at < 6 ? 0 : 20 }] }])),
        },
      },
    ],
  };
  const page = await play(JSON.stringify(brawl));
  await eventually(() => words(region(page, 'Odds'))).toMatch(/^f[78] wins .* f[78] wins .* The other 6 win 0\.0%/);
  expect(await words(region(page, 'Health over time'))).toMatch(/f7 .* f8 .* and 2 more/);

  // Only a miss, one swing in 5,000, lets the second fighter win.
  const swing = 'every: 1, moves: [{ amount: 1000 }]';
  const fighters = `a: { ${swing}, accuracy: 0.9998 }, b: { ${swing}, start: 0.1 }`;
  const file = join(scratchFolder(), 'sure.yaml');
  writeFileSync(file, `entities: { a: {}, b: {} }\nscript: [{ fight: { fighters: { ${fighters} } } }]`);
  await page.getByLabel('Open scenario').setInputFiles(file);
  await page.getByText('a wins').waitFor();
  await page.getByLabel('Fights', { exact: true }).selectOption('10000');
  const rates = scathe(['sim', file, '--runs', '10000']).stdout.matchAll(/^ +[ab] +(\S+%) +\S+ +(\S+%)/gm);
  const [a, b] = Array.from(rates, ([, rate, interval]) => rate + interval);
  await eventually(() => words(region(page, 'Odds'))).toContain(`a wins ${a} b wins ${b} Over 10,000`);
});

it('starts the waterfall at the weapon, and ends it with the rescue', async () => {
  const scenario = `rules: java
entities:
  ada: { kind: player, equipment: { mainhand: { item: diamond_sword, enchantments: { sharpness: 3 } } } }
  bo: { kind: player, stats: { health: 2 }, equipment: { offhand: totem_of_undying } }
script:
  - act: { action: swing, target: ada }
  - wait: 0.3
  - attack: { attacker: ada, target: bo }`;
  const page = await play(scenario);
  // 6.5 ticks of 12.5 charge it to 0.52. That leaves 7 × (0.2 + 0.8 × 0.52²), and 0.52 of Sharpness III's 2.
  await eventually(() => words(region(page, 'One hit').locator('tbody'))).toBe(
    'Diamond Sword Sharpness 3 7 Charge −4.09 2.91 Enchantments +1.04 3.95 Overkill −1.95 2 Health lost 2 Rescued by totem Health left 1',
  );
});

it('marks each death text that Findings says is missing', async () => {
  const type = (id) => ({ message_id: id, exhaustion: 0, scaling: 'never' });
  const java = writePack('saws', {
    'data/saws/damage_type/mute.json': type('saws.mute'),
    'data/saws/damage_type/half.json': type('saws.half'),
    'data/saws/damage_type/whole.json': type('saws.whole'),
    'assets/saws/lang/en_us.json': {
      'death.attack.saws.half': '%1$s was halved',
      'death.attack.saws.whole': '%1$s was sawn by %2$s',
      'death.attack.saws.whole.item': '%1$s was sawn by %2$s with %3$s',
    },
  });
  const hytale = writePack('frost', {
    'Server/Entity/Damage/Rime.json': {},
    'Server/Entity/Damage/Hail.json': {},
    'Server/Languages/en-US/server.lang': 'general.damageCauses.hail = hail\n',
  });
  const page = await visit(`${await serve(java, hytale)}#view=deaths`);
  const { findings } = JSON.parse(scathe(['check', java, hytale, '--json']).stdout);
  const missing = () => page.locator('.deaths li:has(.badge.error) .key').allInnerTexts();
  for (const [rules, keys] of [
    ['java', ['death.attack.saws.half.player', 'death.attack.saws.mute']],
    ['hytale', ['general.damageCauses.rime']],
  ]) {
    await page.getByLabel('Filter messages').fill('');
    if (rules === 'hytale') await page.getByLabel('Rules', { exact: true }).selectOption(rules);
    await eventually(missing).toEqual(keys);
    for (const key of keys) expect(JSON.stringify(findings)).toContain(key);
    await page.getByLabel('Filter messages').fill(keys[0]);
    await eventually(missing).toEqual([keys[0]]);
  }
});

it('ranks more gear than one table holds, and narrows it by filters', async () => {
  const moves = (at) => ({ cut: { damage: { physical: at } }, jab: { damage: { physical: at / 2 } } });
  const items = [
    ...range(117).map((at) => [`blade_${at}`, { name: `Blade ${at}`, moves: moves(at + 20) }]),
    ...range(50).map((at) => [
      `coat_${at}`,
      { name: `Coat ${at}`, slot: 'chest', modifiers: [{ stat: 'health', add: at * 100 }] },
    ]),
  ];
  const scenario = JSON.stringify({ content: { items: Object.fromEntries(items) } });
  const page = await play(scenario, 'view=compare');
  await page.getByText('too much gear for one table').waitFor();
  await eventually(() => words(region(page, 'Weapons').locator('tbody'))).toMatch(/^Blade 117 cut 137 1 Blade 116/);
  expect(await words(region(page, 'Armor').locator('tbody'))).toMatch(/^Coat 50/);
  await page.getByLabel('Filter weapons').fill('blade 80, blade 117');
  await page.getByLabel('Filter armor').fill('coat 50');
  const table = page.getByRole('table', { name: 'Hits to kill' });
  await eventually(() => table.getByRole('columnheader').allInnerTexts()).toEqual(['No armor', 'Coat 50']);
  expect(await table.getByRole('rowheader').count()).toBe(4);
});

it('goes on with a long run behind another tab, and stops and runs it again on a phone', async () => {
  const page = await visit(await serve(), { viewport: { width: 390, height: 700 } });
  const done = async () => Number(await page.locator('progress[value]').getAttribute('value'));
  await page.getByLabel('Fights', { exact: true }).selectOption('1000000');
  await eventually(done).toBeGreaterThan(0.002);
  const before = await done();
  await openTab(page, 'Findings');
  await openTab(page, 'Fight');
  expect(await done()).toBeGreaterThanOrEqual(before);

  await page.getByLabel('Fights', { exact: true }).scrollIntoViewIfNeeded();
  const stop = page.getByRole('button', { name: 'Stop' });
  await stop.waitFor();
  const { x, y } = await stop.boundingBox();
  await page.mouse.click(x + 5, y + 5);
  await eventually(() => words(region(page, 'Odds'))).toMatch(/Over [\d,]+ fights?, stopped short of 1,000,000/);
  await press(page, 'Run again');
  await stop.waitFor();
});
