import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createWorld } from 'scathe';
import { expect, it } from 'vitest';
import { rules } from './rules.js';

function party() {
  const world = createWorld({ rules });
  // No critical hits, so that every figure can be worked out.
  const spawn = (options) => world.spawn({ stats: { crit: 0 }, ...options });
  const hero = (equipment) => spawn({ kind: 'player', team: 'heroes', equipment });
  return {
    world,
    ada: hero({ mainhand: 'fang' }),
    bo: hero({ chest: 'bramble_mail', offhand: 'charm' }),
    ogre: spawn({ species: 'Ogre', equipment: { mainhand: 'pick' } }),
  };
}

it('derives health from strength, keeps its fraction, and lets weaker might resume', () => {
  const { world, ada } = party();
  world.setStat(ada, 'health', 50);
  world.addEffect(ada, 'might', { level: 1, seconds: 10 });
  world.addEffect(ada, 'might', { level: 3, seconds: 1 });
  expect(world.stat(ada, 'health')).toMatchObject({ value: 65, max: 50 + 16 * 5 });
  world.advance(1);
  expect(ada.max('health')).toBe(50 + 12 * 5);
});

it('sums feasts and compounds giant growth', () => {
  const { world, ada } = party();
  for (const effect of ['feast', 'feast', 'giant', 'giant']) world.addEffect(ada, effect);
  expect(ada.max('health')).toBe(120 * 2.25);
});

it('stacks venom three times for each source, until it is cleansed and warded off', () => {
  const { world, ada, bo, ogre } = party();
  for (const source of [ada, ada, ada, ada, bo]) world.addEffect(ogre, 'venom', { source });
  world.advance(1);
  expect(world.contributors(ogre).map(({ share }) => share)).toEqual([0.25, 0.75]);
  expect(world.clearEffects(ogre, 'debuff')).toBe(4);
  world.addEffect(ogre, 'antidote');
  expect(world.addEffect(ogre, 'venom')).toBe('immune');
});

it('takes a swing through penetration, armor, the ward and thorns', () => {
  const { world, bo, ogre } = party();
  // Half of the 6 that the mail stops gets through: 21, of which the ward takes 20. Then 6 of fire.
  expect(world.attack(ogre, bo).hits.map((hit) => hit.dealt)).toEqual([1, 6]);
  expect([bo.value('ward'), ogre.health]).toEqual([0, 190 - 7 / 4]);
  world.advance(3);
  expect(bo.value('ward')).toBe(4);
});

it('halves the lifesteal of the wounded, and spares teammates', () => {
  const { world, ada, bo, ogre } = party();
  world.attack(ogre, ada);
  world.attack(ada, ogre);
  expect([ada.health, world.attack(ada, bo).outcome]).toEqual([100 - 30 + 16 / 4 / 2, 'cancelled']);
});

it('plays a fight to its end, in under 150 lines', () => {
  const path = (name) => `${import.meta.dirname}/${name}`;
  const story = execFileSync(process.execPath, [path('play.js')], { encoding: 'utf8' });
  expect(story).toMatch(/missed.*crit.*Ada is down.*Bo revives Ada.*Ogre was slain by.*credit: .*Ada reaches town/s);
  expect(['rules.js', 'play.js'].flatMap((name) => readFileSync(path(name), 'utf8').split('\n')).length).toBeLessThan(
    150,
  );
});
