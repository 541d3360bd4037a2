import { basic, createWorld } from 'scathe';
import { expect, it } from 'vitest';
import { heard } from '../../../test/engine-helpers.ts';
import { threat } from './threat.ts';
import { threatList } from './threat-table.ts';

const rules = basic()
  .extend({ stats: { menace: { max: 1, keep: 'full' }, health: { max: 1000 } } })
  .extend(threat({ multiplier: 'menace' }));

function raid() {
  const world = createWorld({ rules });
  const [tank, rogue, healer] = ['tank', 'rogue', 'healer'].map((id) => world.spawn({ id, kind: 'player' }));
  const [ogre, imp] = ['ogre', 'imp'].map((id) => world.spawn({ id }));
  const hit = (attacker, amount, marks, target = ogre) => world.damage(target, { amount, attacker, marks });
  const table = (mob = ogre) => threatList(mob).map(({ entity, threat: amount }) => `${entity.id} ${amount}`);
  return { world, tank, rogue, healer, ogre, imp, hit, table };
}

it('counts (damage × multiplier + flat) × stance', () => {
  const { world, tank, hit, table } = raid();
  world.putModifier(tank, 'menace', 'stance', { multiply: 1.5 });
  hit(tank, 10, { threat: 2, flatThreat: 30 });
  expect(table()).toEqual(['tank 75']);
});

it('turns only above 110% of its target', () => {
  const { world, tank, rogue, hit } = raid();
  const turns = heard(world, 'retarget');
  hit(tank, 100);
  hit(rogue, 110);
  expect(turns).toHaveLength(1);
  hit(rogue, 1);
  expect(turns.map(({ to }) => to.id)).toEqual(['tank', 'rogue']);
});

it('splits half of the healing done among those who fight its target', () => {
  const { world, tank, healer, imp, hit, table } = raid();
  hit(tank, 1);
  hit(tank, 1, {}, imp);
  world.setStat(tank, 'health', 960);
  world.heal(tank, { amount: 100, source: healer });
  expect([table(), table(imp)]).toEqual([
    ['healer 10', 'tank 1'],
    ['healer 10', 'tank 1'],
  ]);
});

it('gives a taunter the top threat, and holds the mob for 3 s', () => {
  const { world, tank, rogue, ogre, hit, table } = raid();
  hit(rogue, 100);
  world.addEffect(ogre, 'taunted', { source: tank });
  hit(rogue, 100);
  expect([table(), ogre.state.threatTarget]).toEqual([['rogue 200', 'tank 100'], 'tank']);
  world.advance(3);
  expect(ogre.state.threatTarget).toBe('rogue');
});

it.each(['kill', 'despawn'])('forgets whoever is gone by a %s', (call) => {
  const { world, tank, rogue, ogre, hit, table } = raid();
  hit(tank, 100);
  hit(rogue, 5);
  world[call](tank);
  expect([table(), ogre.state.threatTarget]).toEqual([['rogue 5'], 'rogue']);
  world.act(ogre, 'resetThreat');
  expect([table(), ogre.state.threatTarget]).toEqual([[], null]);
});

it('does not carry a fight into another world, where a stranger has the same id', () => {
  const here = raid();
  here.hit(here.tank, 10);
  const { world, tank, healer, table } = raid();
  world.despawn(tank);
  const { entity } = world.importEntity(here.world.exportEntity(here.tank));
  world.setStat(entity, 'health', 1);
  world.heal(entity, { amount: 10, source: healer });
  expect(table()).toEqual([]);
});

it('does not hold a killing blow against the next life of a mob that respawns at once', () => {
  const { world, tank, hit, table } = raid();
  world.on('death', ({ target }) => world.respawn(target));
  hit(tank, 5000);
  expect(table()).toEqual([]);
});

function wary(options, content = {}) {
  const stats = { margin: { initial: 1.1, max: 2 }, health: { max: 1000 } };
  const world = createWorld({ rules: basic().extend({ stats }).extend(threat(options)).extend(content) });
  const tank = world.spawn({ id: 'tank', kind: 'player' });
  const mage = world.spawn({ id: 'mage', kind: 'player', stats: { margin: 1.3 } });
  const ogre = world.spawn();
  world.damage(ogre, { amount: 100, attacker: tank });
  return { world, tank, mage, ogre, drawn: () => threatList(ogre).find(({ entity }) => entity === mage)?.threat };
}

it.each(['margin', (entity) => entity.value('margin')])('reads switchAt from each challenger: %s', (switchAt) => {
  const { world, mage, ogre } = wary({ switchAt });
  const after = (amount) => world.damage(ogre, { amount, attacker: mage }) && ogre.state.threatTarget;
  expect([after(130), after(1)]).toEqual(['tank', 'mage']);
});

it.each(['margin', (entity) => entity.value('margin')])('reads healing from the healer: %s', (healing) => {
  const { world, tank, mage, drawn } = wary({ healing });
  world.setStat(tank, 'health', 1);
  world.heal(tank, { amount: 10, source: mage });
  expect(drawn()).toBe(13);
});

it('refuses a misspelt option', () => {
  expect(() => threat({ swichAt: 2 })).toThrow('Did you mean "switchAt"?');
});

it('takes a harmful effect for an attack, and a buff for none', () => {
  const { world, mage, ogre, drawn } = wary({}, { effects: { hex: {}, boon: { tags: ['buff'] } } });
  expect(['boon', 'hex'].map((effect) => world.addEffect(ogre, effect, { source: mage }) && drawn())).toEqual([
    undefined,
    0,
  ]);
});

it('adds threat by a call or by an action, through its modifiers', () => {
  const { world, mage, ogre, drawn } = wary(
    {},
    {
      traits: { subtle: { abilities: ['jeer'], modifiers: [{ of: 'threat', percent: -20 }] } },
      abilities: { jeer: { do: [{ act: 'addThreat', args: { amount: '100 * margin' } }] } },
    },
  );
  world.act(ogre, 'addThreat', { amount: 10, by: 'mage' });
  world.setTrait(mage, 'subtle');
  world.cast(mage, 'jeer', { target: ogre });
  expect(drawn()).toBeCloseTo(10 + 130 * 0.8, 9);
});
