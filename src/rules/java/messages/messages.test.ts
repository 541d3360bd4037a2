import { createWorld } from 'scathe';
import { java, toComponent } from 'scathe/java';
import { describe, expect, test } from 'vitest';
import { arena } from '../fixtures/arena.ts';

const NAMED = { item: 'iron_sword', name: 'Sting' };

/** Plays a story: a number waits that many seconds, a list is a hit, and an object is a state or a landing. */
function play(...story) {
  const stage = arena();
  const { world, ada, hit } = stage;
  for (const event of story) {
    if (typeof event === 'number') world.advance(event);
    else if (typeof event === 'function') event(stage);
    else if (Array.isArray(event)) hit(...event);
    else if (event.height) world.act(ada, 'land', event);
    else world.setState(ada, event);
  }
  return stage;
}

const punch = ['player_attack', 1, { attacker: 'bo' }];
const bite = ['mob_attack', 1, { attacker: 'zombie' }];
const lava = ['lava', 99];
const plunge = { height: 40 };

// biome-ignore format: one row a line
test.each([
  ['lava', [lava], 'attack.lava', []],
  ['lava after a punch', [punch, 5, lava], 'attack.lava.player', ['Bo']],
  ['lava a tick too late for the credit', [punch, 5.05, lava], 'attack.lava', []],
  ['lava after a bite', [bite, lava], 'attack.lava.player', ['Zombie']],
  ['lava after a punch and then a bite', [punch, 1, bite, lava], 'attack.lava.player', ['Bo']],
  ['lava after the biter died', [bite, ({ world }) => world.kill('zombie'), lava], 'attack.lava', []],
  ['lava after the biter died and left', [bite, ({ world }) => world.kill('zombie') && world.despawn('zombie'), lava], 'attack.lava', []],
  ['lava after the puncher left', [punch, ({ world }) => world.despawn('bo'), lava], 'attack.lava.player', ['Bo']],
  ['a blow', [['player_attack', 99, { attacker: 'bo', weapon: 'iron_sword' }]], 'attack.player', ['Bo']],
  ['a named weapon', [['player_attack', 99, { attacker: 'bo', weapon: NAMED }]], 'attack.player.item', ['Bo', 'Sting']],
  ['an archer who holds a named item', [({ world }) => world.equip('bo', 'mainhand', NAMED), ['arrow', 99, { attacker: 'bo' }]], 'attack.arrow.item', ['Bo', 'Sting']],
  ['an arrow from nobody', [punch, ['arrow', 99, { direct: { species: 'Arrow' } }]], 'attack.arrow', ['Arrow']],
  ['a bed', [['bad_respawn_point', 99]], 'attack.badRespawnPoint.message', ['[Intentional Game Design]']],
  ['a write to health', [({ world }) => world.setStat('ada', 'health', 0)], 'attack.generic', []],
  ['a long fall', [plunge], 'fell.accident.generic', []],
  ['a fall of 5', [['generic', 19], 1, { height: 5 }], 'attack.fall', []],
  ['a fall of 5 after a punch', [['player_attack', 19, { attacker: 'bo' }], 1, { height: 5 }], 'attack.fall.player', ['Bo']],
  ['a fall from a ladder', [{ lastClimbed: 'ladder' }, plunge], 'fell.accident.ladder', []],
  ['a fall long after leaving a ladder', [{ lastClimbed: 'ladder' }, { height: 1 }, plunge], 'fell.accident.generic', []],
  ['a fall after a cactus', [['cactus', 1], 5, plunge], 'fell.killer', []],
  ['a fall once the cactus is forgotten', [['cactus', 1], 5.05, plunge], 'fell.accident.generic', []],
  ['a fall after a punch', [punch, 15, plunge], 'fell.assist', ['Bo']],
  ['a fall once the fight is forgotten', [punch, 15.05, plunge], 'fell.accident.generic', []],
  ['a fall after a named weapon', [['arrow', 1, { attacker: 'bo', weapon: NAMED }], 1, plunge], 'fell.assist.item', ['Bo', 'Sting']],
  ['the longer of two falls', [bite, 1, { height: 15 }, 1, punch, 1, { height: 10 }], 'fell.assist', ['Zombie']],
  ['a fall dealt by the one who pushed', [punch, 1, { fallDistance: 9 }, ['fall', 99, { attacker: 'bo' }]], 'fell.finish', ['Bo']],
  ['the same with a named weapon', [punch, 1, { fallDistance: 9 }, ['fall', 99, { attacker: 'bo', weapon: NAMED }]], 'fell.finish.item', ['Bo', 'Sting']],
  ['a short fall after a hard hit on vines', [{ lastClimbed: 'vines' }, ['arrow', 19, { attacker: 'zombie' }], 1, { height: 4 }], 'fell.assist', ['Zombie']],
  ['a pearl after the void', [['out_of_world', 16], 1, ['ender_pearl', 5]], 'fell.accident.generic', []],
  ['a fall in the next life', [punch, lava, ({ world }) => world.respawn('ada'), plunge], 'fell.accident.generic', []],
])('%s', (_, story, key, others) => {
  const { message } = play(...story).ada.death;
  expect([message.key, ...Object.values(message.args).map(({ text }) => text)]).toEqual([`death.${key}`, 'Ada', ...others]);
});

test('the last mob is named, and a player who hit just before gets the kill', () => {
  const { ada, bo, zombie, told } = play(punch, ['mob_attack', 99, { attacker: 'zombie' }]);
  expect([told(), ada.death.killer, ada.death.assists]).toEqual(['Ada was cut down by Zombie', bo, [zombie]]);
});

test('wither earns its source an assist, and neither the kill nor a mention', () => {
  const { ada, bo, told } = play(({ world }) => world.addEffect('ada', 'wither', { source: 'bo' }), 60);
  expect([told(), ada.death.killer, ada.death.assists]).toEqual(['Ada wasted away', null, [bo]]);
});

test('the tracker goes through a save', () => {
  const { rules, world } = play(punch, 10);
  const copy = createWorld({ rules, restore: JSON.parse(JSON.stringify(world.save())) });
  copy.act('ada', 'land', plunge);
  expect(copy.format(copy.get('ada').death.message)).toBe('Ada was sent falling by Bo');
});

test('every damage type has a sentence in every situation', () => {
  for (const cause of java().causes.keys()) {
    for (const source of [{}, { attacker: 'bo' }, { attacker: 'bo', weapon: NAMED }]) {
      for (const before of [0, punch]) expect(play(before, [cause, 99, source]).told()).toMatch(/^Ada [\w, [\]]+$/);
    }
  }
});

test('a cause with its own text keeps it, and a child of a damage type takes that one’s', () => {
  const rules = java().extend({ causes: { acid: { text: '{victim} dissolved' }, magma: { parent: 'lava' }, odd: {} } });
  const texts = ['acid', 'magma', 'odd'].map((cause) => {
    const { hit, told } = arena({}, rules);
    hit(cause, 99);
    return told();
  });
  expect(texts).toEqual(['Ada dissolved', 'Ada sank into lava', 'Ada died']);
});

describe('the text component', () => {
  const componentOf = ({ rules, ada }) => toComponent(rules, ada.death.message);

  test('has the key, a fallback, and a mob that the client translates', () => {
    expect(componentOf(play(bite, lava))).toEqual({
      translate: 'death.attack.lava.player',
      fallback: '%1$s sank into lava during a fight with %2$s',
      with: [{ text: 'Ada' }, { translate: 'entity.minecraft.zombie', fallback: 'Zombie' }],
    });
  });

  test.each([
    ['%2$s', '%2$s'],
    ['{victim}', '{victim}'],
    ['§4red\n', 'red '],
    ['"},{"selector":"@a', '"},{"selector":"@a'],
    ['x'.repeat(300_000), `${'x'.repeat(99)}…`],
  ])('keeps hostile name %# as text', (name, text) => {
    const component = componentOf(play(['arrow', 99, { attacker: { name }, weapon: { item: 'bow', name } }]));
    expect(component.with).toEqual([{ text: 'Ada' }, { text }, { text }]);
    expect(component.fallback).toBe('%1$s took an arrow from %2$s with %3$s');
  });

  test('passes over a key that would be short of arguments', () => {
    expect(componentOf(play(['mob_attack', 99]))).toMatchObject({
      translate: 'death.attack.generic',
      fallback: '%1$s died',
    });
  });

  test('links a bed’s blast to the bug report', () => {
    const [, link] = componentOf(play(['bad_respawn_point', 99])).with;
    expect([link.with[0].translate, link.click_event.url]).toEqual([
      'death.attack.badRespawnPoint.link',
      'https://bugs.mojang.com/browse/MCPE-28723',
    ]);
  });
});
