import { describe, expect, it } from 'vitest';
import { heard } from '../../../test/engine-helpers.ts';
import { arena, range } from './fixtures/arena.ts';

const shot = { cause: 'arrow', amount: 99, attacker: 'bo', direct: { species: 'Arrow' } };
const listed = (stacks) => stacks.map(({ item, count }) => [item, count]);

describe('kill credit', () => {
  it('goes to the shooter, with a score, a notice and statistics that outlast a respawn', () => {
    const { world, ada, bo, zombie } = arena();
    const kills = heard(world, 'kill');
    world.setState(zombie, { deathScore: 5 });
    for (const target of [ada, zombie]) world.damage(target, shot);
    expect(kills).toEqual([
      { killer: bo, target: ada, score: 1 },
      { killer: bo, target: zombie, score: 5 },
    ]);
    world.kill(bo);
    world.respawn(bo);
    expect(bo.state).toMatchObject({ score: 6, playerKills: 1, mobKills: 1, deaths: 1 });
  });

  it('is still noticed when the death score is negative, but scores nothing', () => {
    const { world, ada, bo } = arena({ ada: { state: { deathScore: -1 } } });
    const kills = heard(world, 'kill');
    world.damage(ada, shot);
    expect([kills.length, bo.state.score]).toEqual([1, 0]);
  });

  it('goes to nobody for a fall after a push, or for shooting oneself', () => {
    const { world, ada, bo } = arena();
    const kills = heard(world, 'kill');
    world.attack(bo, ada);
    world.act(ada, 'land', { height: 99 });
    expect([ada.death.killer, ada.death.assists]).toEqual([null, [bo]]);
    world.damage(bo, shot);
    expect([bo.death.killer, kills]).toEqual([null, []]);
  });

  it('goes to a fireball with no owner, but not to such an arrow', () => {
    const { world, ada, bo } = arena();
    world.damage(ada, { cause: 'fireball', amount: 99, direct: { species: 'Fireball' } });
    world.damage(bo, { ...shot, attacker: null });
    expect([ada.death.killer.species, bo.death.killer]).toEqual(['Fireball', null]);
  });

  it('survives the shooter leaving, and does not pass to a newcomer with that id', () => {
    const { world, ada, bo } = arena();
    world.despawn(bo);
    const newcomer = world.spawn({ id: 'bo', kind: 'player' });
    world.damage(ada, { ...shot, attacker: bo });
    expect([ada.death.killer.name, newcomer.state.score]).toEqual(['Bo', 0]);
  });

  it('can be replaced', () => {
    const killer = ({ attacker }, world) => world.get(attacker?.data?.owner) ?? attacker;
    const { world, ada, bo } = arena({ content: { settings: { killer } } });
    world.damage(ada, {
      cause: 'mobAttack',
      amount: 99,
      attacker: world.spawn({ species: 'Wolf', data: { owner: 'bo' } }),
    });
    expect([world.format(ada.death.message), bo.state.score]).toEqual(['Ada was slain by Wolf', 1]);
  });
});

describe('items', () => {
  const ada = { equipment: { mainhand: 'iron_sword' }, inventory: [{ item: 'arrow', count: 10 }] };

  it('all drop from a player', () => {
    const { drops, target } = arena({ ada }).world.kill('ada');
    expect(listed(drops)).toEqual([
      ['iron_sword', 1],
      ['arrow', 10],
    ]);
    expect([target.equipment.mainhand, target.inventory]).toEqual([null, []]);
  });

  it('stay with keepInventory', () => {
    const { drops, target } = arena({ ada, options: { keepInventory: true } }).world.kill('ada');
    expect([drops, listed(target.inventory)]).toEqual([[], [['arrow', 10]]]);
  });

  it.each([
    [{}, range(2, 4)],
    [{ looting: 3 }, range(2, 7)],
  ])('come as loot from a species, with %j', (enchantments, counts) => {
    const { world } = arena({ content: { species: { lich: { data: { loot: [{ item: 'Bone', min: 2, max: 4 }] } } } } });
    const weapon = { item: 'iron_sword', enchantments };
    const seen = range(1, 200).map(() => world.kill(world.spawn({ species: 'lich' }), { weapon }).loot[0].count);
    expect([...new Set(seen)].sort()).toEqual(counts);
  });

  it('are more for Looting in the hand of a killer whose blow names no weapon', () => {
    const { world, ada } = arena({
      ada: { equipment: { mainhand: { item: 'iron_sword', enchantments: { looting: 3 } } } },
    });
    const seen = range(1, 200).map(() => world.kill(world.spawn({ species: 'pig' }), { attacker: ada }).loot[0].count);
    expect([...new Set(seen)].sort()).toEqual(range(1, 3 + 3));
  });

  it.each([
    [[{ item: 'boen', max: 1 }], 'unknown item "boen". Did you mean "bone"?'],
    [[{ item: 'bone', min: 3, max: 1 }], '0 <= min <= max'],
    [[null], 'must be a list of { item, min, max }'],
    ['bone', 'must be a list of { item, min, max }'],
  ])('are refused as the loot %j', (loot, message) => {
    expect(() => arena({ content: { species: { lich: { data: { loot } } } } })).toThrow(message);
  });
});

it('broadcasts once for a player, even if a listener strikes again, and never for a mob', () => {
  const { world, ada, zombie } = arena({ ada: { stats: { health: 3 } } });
  const lines = heard(world, 'broadcast');
  world.on('hit', ({ target }) => world.damage(target, { cause: 'lava', amount: 50 }));
  world.damage(ada, { cause: 'mobAttack', amount: 5, attacker: zombie });
  world.kill(zombie);
  expect(lines.map(({ message }) => world.format(message))).toEqual(['Ada was slain by Zombie']);
});

describe('a custom message', () => {
  const content = {
    causes: {
      zap: { text: ['{victim} was zapped', '{victim} saw the light'] },
      geyser: { parent: 'lava', message: 'death.unwritten' },
      mystery: {},
    },
    messages: { de: { e_ChatDeathLava: '{victim} badete in Lava' } },
  };
  const told = (cause, locale, seed) => {
    const { world } = arena({ content, seed });
    return world.format(world.kill('ada', { cause }).message, locale);
  };

  it('has its wording picked by the seed', () => {
    const bySeed = () => range(1, 20).map((seed) => told('zap', 'en', seed));
    expect(new Set(bySeed())).toEqual(new Set(['Ada was zapped', 'Ada saw the light']));
    expect(bySeed()).toEqual(bySeed());
  });

  it.each([
    ['lava', 'de-AT', 'Ada badete in Lava'],
    ['drown', 'de-AT', 'Ada drowned'],
    ['geyser', 'de-AT', 'Ada badete in Lava'],
    ['geyser', 'fr-FR', 'Ada tried to swim in lava'],
    ['mystery', 'fr-FR', 'Ada died'],
  ])('for %s in %s falls back to "%s"', (cause, locale, text) => {
    expect(told(cause, locale)).toBe(text);
  });
});
