import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scathe } from './fixtures/scathe.ts';

const folder = mkdtempSync(join(tmpdir(), 'scathe-compare-'));
afterAll(() => rmSync(folder, { recursive: true }));

const json = (words) => JSON.parse(scathe(['compare', ...words.split(' '), '--json']).stdout);
const damages = (words) => json(words).moves[0].against.map(({ damage }) => damage.mean);

const file = join(folder, 'items.json');
const items = {
  club: {
    name: '=1+1\u001b[31m',
    moves: { bash: { damage: { physical: 10 } }, hex: { damage: {}, unknown: 'a plugin decides' } },
  },
  wall: { name: ' @Wall, "tall"', slot: 'chest', resistances: { physical: { flat: 1000 } } },
};
writeFileSync(file, JSON.stringify({ content: { items }, entities: {}, script: [] }));
const own = (...flags) => scathe(['compare', file, '--weapons', 'club', '--sets', 'wall', ...flags]).stdout;

test('--full gives a table of its own sets and weapons', () => {
  const { status, stdout } = scathe(['compare', 'examples/packs/stormcaller', '--full']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/No armor +Oilskin +Thunderplate\n/);
  expect(stdout).toMatch(/Effective health[\s\S]*Lightning[\s\S]*Damage a hit[\s\S]*Lunge[\s\S]*Hits to kill/);
  expect(stdout).not.toContain('Training');
});

test('the table says what is unknown and what cannot be killed', () => {
  const table = own();
  expect(table).toMatch(/Hits to kill\n +=1\+1 +10 +>500\n/);
  expect(table).toMatch(/Damage unknown\n +=1\+1 +hex +a plugin decides/);
  expect(table).not.toContain('\u001b');
});

test('CSV keeps names from being formulas, and leaves unknown figures empty', () => {
  const rows = own('--csv').split('\n');
  expect(rows).toContain(`"No armor","damage","physical","'=1+1","bash",10,10,10,`);
  expect(rows).toContain(`"No armor","damage",,"'=1+1","hex",,,,"unknown: a plugin decides"`);
  expect(rows).toContain(`"'@Wall, ""tall""","hits to kill","physical","'=1+1","bash",,,,"survived 500 hits"`);
});

// Java Edition takes max(armor / 5, armor - damage / (2 + toughness / 4)) twenty-fifths off a hit.
test('a diamond sword deals 7, 3.78 through iron and 1.89 through diamond', () => {
  const sword = '--rules java --weapons diamond_sword';
  expect(damages(`${sword} --sets iron,diamond`)).toEqual([7, expect.closeTo(3.78), expect.closeTo(1.89)]);
  // Protection IV on four pieces takes off 64% more.
  expect(damages(`${sword} --sets diamond --armor-enchant protection=4`)[1]).toBeCloseTo(1.89 * 0.36);
  // Sharpness V adds 3.
  expect(damages(`${sword} --sets iron --weapon-enchant sharpness=5`)[0]).toBe(10);
  // 2 + 8 armor and 2 toughness: 10 - 7 / 2.5 is 7.2 twenty-fifths.
  expect(damages(`${sword} --set iron_helmet+diamond_chestplate`)[1]).toBeCloseTo(7 * (1 - 7.2 / 25));
});

test('Feather Falling IV, on the boots alone, takes 48% off a fall', () => {
  const { effectiveHealth } = json(
    '--rules java --sets iron --weapons mace --causes fall --armor-enchant feather_falling=4',
  );
  expect(effectiveHealth[0].against[1].mean).toBeCloseTo(20 / 0.52);
});

test('a raised shield stops a sword', () => {
  const [matchup] = json('--rules java --weapons diamond_sword --sets iron --block shield --max-hits 20').moves[0]
    .against;
  expect(matchup).toMatchObject({ damage: { max: 0 }, hitsToKill: null });
});

test('a species attacks as a mob, so hard difficulty adds half to its 4', () => {
  const content = { species: { Ghoul: { moves: { bite: { damage: { mob_attack: 4 } } } } } };
  const ghoul = join(folder, 'ghoul.json');
  writeFileSync(ghoul, JSON.stringify({ rules: 'java', content, entities: {}, script: [] }));
  const { stdout } = scathe(['compare', ghoul, '--weapons', 'ghoul', '--option', 'difficulty=hard']);
  expect(stdout).toMatch(/Damage a hit\n +Ghoul +6 /);
});

test('digging tools are listed only on request', () => {
  const items = (words) =>
    json(`--rules java --sets iron${words}`)
      .moves.map(({ item }) => item)
      .join();
  expect(items('')).toMatch(/^(?!.*pickaxe).*iron_axe/);
  expect(items(' --weapons axe')).not.toContain('pickaxe');
  expect(items(' --weapons pickaxe')).toContain('iron_pickaxe');
});

test.each([
  ['--weapons swrod', /Did you mean "Sword"/],
  ['--set plate_armor+leather_armor', /two items for the chest slot/],
  ['--block sword', /no blocking/],
  ['--every fast', /Give a number/],
  ['--option dropItems', /a name, "=" and a value/],
  ['--option dropItem=true', /Did you mean "dropItems"/],
  ['--json --csv', /cannot be used with/],
  ['examples/packs/stormcaller --rules java', /for the hytale rules/],
  ['examples/sim/duel.yaml --rules java', /names its own rules/],
])('refuses %s', (words, message) => {
  const result = scathe(['compare', ...words.split(' ')]);
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('ranks by the hit where no pace is known', () => {
  expect(scathe(['compare', file]).stdout).toMatch(/Damage a hit[\s\S]*No pace is known/);
});

test('opens with a ranking that fits a screen, and ends with what was left out', () => {
  const { stdout } = scathe(['compare', 'examples/packs/stormcaller']);
  // A lunge of 30 every 1.2 s beats a slash of 18 every 0.8 s.
  expect(stdout).toMatch(/\nWeapons .*\n {2}Squall Sabre +25 +held 1 s [\s\S]*\nArmor .*\n {2}Thunderplate /);
  expect(stdout).toMatch(/\nPlayed: 3 weapons, 8 armor pieces.*\nLeft out:\n( {2}.*\n)+$/);
  expect(stdout.split('\n').length).toBeLessThan(25);
});
