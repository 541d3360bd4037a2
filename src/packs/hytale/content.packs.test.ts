import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { loadPacks } from 'scathe/packs';
import { expect, it } from 'vitest';
import { sharedPath } from '../../../test/shared.ts';
import { measurePace } from '../../sim/compare/pace.ts';

async function open(name) {
  const world = createWorld({ rules: hytale().withPack(await loadPacks(sharedPath('content-packs/hytale', name))) });
  const player = (mainhand?) => world.spawn({ kind: 'player', equipment: { mainhand } });
  return { world, player, mob: (species) => world.spawn({ species }) };
}

it("Slay the Tower: a dagger of 12, a bomb of 25, and a zombie with its template's 100 health that deals 9 to 11", async () => {
  const { world, player, mob } = await open('NeoWaffleSpy+Slay_the_Tower');
  const dealt = (item) => world.attack(player(item), world.spawn({})).hits.map(({ cause, raw }) => [cause, raw]);
  expect(dealt('Hotbar_Dagger_Throw')).toEqual([['Physical', 12]]);
  expect(dealt('Hotbar_Bomb_Shot')).toEqual([['Environment', 25]]);
  const zombie = mob('A_Zombie_Kweebec');
  expect(zombie.health).toBe(100);
  expect(Object.values(world.moves(zombie))[0]).toMatchObject({ damage: { Physical: 10 }, spread: 0.1 });
});

it('Forgotten Constructs: the golem has 2000 health, and no step of its chain has a known damage', async () => {
  const { world, mob } = await open('BaconKnightNeal+Forgotten_Constructs');
  const golem = mob('Golem_Forgotten');
  expect(golem.health).toBe(2000);
  const moves = Object.values(world.moves(golem));
  expect(moves.length).toBeGreaterThan(1);
  expect(moves.filter(({ unknown }) => unknown === undefined)).toEqual([]);
});

it('Project Servent: a variant overrides its template, or does not', async () => {
  const { mob } = await open('AstianBK+Project-Servent');
  expect(['ServantMiner', 'ServantCollect', 'ServantSoldier'].map((id) => mob(id).health)).toEqual([38, 80, 74]);
});

it('Slay the Tower: a dagger every 1.2 s is 10 a second, and the bomb leaves after 0.8 s, every 8 s', async () => {
  const { world, player } = await open('NeoWaffleSpy+Slay_the_Tower');
  expect(measurePace(world.rules, { name: '', item: 'Hotbar_Dagger_Throw' }, {}).perSecond).toBeCloseTo(10, 5);
  const [ada, target] = [player('Hotbar_Bomb_Shot'), world.spawn({})];
  const landed = [];
  world.on('hit', ({ raw }) => landed.push([world.time, raw]));
  while (world.time < 10) {
    world.cast(ada, 'Hotbar_Bomb_Shot.SwapTo', { target });
    world.advance(0.1);
  }
  expect(landed).toEqual([
    [0.8, 25],
    [8.8, 25],
  ]);
});

it("Forgotten Constructs: the golem's left swing takes 1.5 s and lands from 0.733 s; its whole chain has no pace", async () => {
  const { world, mob } = await open('BaconKnightNeal+Forgotten_Constructs');
  const [swing, ...others] = mob('Golem_Forgotten').abilities.map((id) => world.rules.abilities.get(id).def);
  expect(swing).toMatchObject({ cast: 0.733, data: { runTime: 1.5 }, tags: [] });
  expect(others).toEqual([]);
});
