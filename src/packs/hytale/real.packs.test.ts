import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { checkPacks, loadPacks } from 'scathe/packs';
import { expect, it } from 'vitest';
import { sharedPath } from '../../../test/shared.ts';

const path = (name) => sharedPath('packs/hytale', name);
const worldWith = async (name, options) =>
  createWorld({ rules: hytale().withPack(await loadPacks(path(name), options)) });
const TOMES = 'yoshisman8+HytaleTomes';
const MEMENTO = 'Darthsae+MementoMori';

/** All that a check says beyond notes. */
const FINDINGS = {
  'Airijko+PEW-PEW-ADDON': [],
  'AstemirDev+simple-hunger-mod': [],
  'Blovien+Hexcode': ['warning wrong-unit Volatility.json:9'],
  [MEMENTO]: ['warning no-death-text Necrotic.json:1', 'warning healing-debuff Mana_Overload.json:3'],
  'JosueOrtizV+Cleric-Rod-Hytale': [],
  'arnaudrmt+hytale-nexus': [],
  [TOMES]: [
    'warning no-death-text SignatureMagic.json:1',
    'warning no-death-text True.json:1',
    'warning text-prefix server.lang:39',
  ],
};

it.each(Object.entries(FINDINGS))(
  '%s loads, with at most one note, and raises no false alarm',
  async (name, expected) => {
    const pack = await loadPacks(path(name));
    expect(() => hytale().withPack(pack)).not.toThrow();
    expect(pack.notes.filter(({ code }) => code !== 'outside-references')).toEqual([]);
    const alarms = (await checkPacks(path(name))).findings.filter(({ severity }) => severity !== 'note');
    expect(alarms.map(({ severity, code, file, line }) => `${severity} ${code} ${basename(file)}:${line}`)).toEqual(
      expected,
    );
  },
);

it('loads all seven together', async () => {
  const pack = await loadPacks(readdirSync(path('')).map(path));
  expect(pack.notes).toHaveLength(1);
  expect([...hytale().withPack(pack).causes.keys()]).toEqual(
    expect.arrayContaining(['True', 'Necrotic', 'Starvation']),
  );
});

it('HytaleTomes: four Silk pieces give 146 Health and take 12 off a Physical 50, but nothing off True', async () => {
  const world = await worldWith(TOMES);
  const equipment = Object.fromEntries(
    ['Head', 'Chest', 'Hands', 'Legs'].map((slot) => [slot.toLowerCase(), `Vyklade_Armor_Cloth_Silk_${slot}`]),
  );
  const ada = world.spawn({ kind: 'player', equipment });
  expect(world.stat(ada, 'Health').max).toBe(146);
  expect(world.damage(ada, { cause: 'Physical', amount: 50 }).dealt).toBeCloseTo(38, 9);
  expect(world.damage(ada, { cause: 'True', amount: 50 }).dealt).toBe(50);
});

it("HytaleTomes: the Mithril Spellbook deals True damage in place of its parent's, and keeps its parent's Mana", async () => {
  const world = await worldWith(TOMES);
  const mage = world.spawn({ kind: 'player', equipment: { mainhand: 'Weapon_Mithril_Spellbook' } });
  const { hits } = world.attack(mage, world.spawn({ kind: 'mob' }));
  expect(hits.map(({ cause, dealt }) => [cause, dealt])).toEqual([['True', 25]]);
  expect(world.stat(mage, 'Mana').max).toBe(15);
  expect(world.rules.items.get('Weapon_Mithril_Spellbook').name).toBe('Mithril Spellbook');
});

it('MementoMori: Rot deals five pulses of 10', async () => {
  const world = await worldWith(MEMENTO);
  const hits = [];
  world.on('hit', ({ cause, dealt }) => hits.push([cause, dealt]));
  world.addEffect(world.spawn({ kind: 'player' }), 'Rot');
  world.advance(60);
  expect(hits).toEqual(Array(5).fill(['Necrotic', 10]));
});

it('simple-hunger-mod: a death names starvation', async () => {
  const world = await worldWith('AstemirDev+simple-hunger-mod');
  const ada = world.spawn({ kind: 'player', name: 'Ada' });
  world.damage(ada, { cause: 'Starvation', amount: 100 });
  expect(world.format(ada.death.message)).toMatch(/^Ada .* starvation$/);
});

it('gameplay configs apply', async () => {
  expect((await worldWith('arnaudrmt+hytale-nexus')).options.itemsLossMode).toBe('None');
  const dungeon = await worldWith('Airijko+PEW-PEW-ADDON', { gameplayConfig: 'EL_Major_Dungeon' });
  expect(dungeon.options).toMatchObject({
    itemsLossMode: 'None',
    itemsAmountLossPercentage: 50,
    respawnController: 'ExitInstance',
  });
});
