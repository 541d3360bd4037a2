import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { loadSources } from 'scathe/packs';
import { diff, rank } from 'scathe/sim';
import { expect, test } from 'vitest';
import { change, hit, hytalePack, paid, swing, wait, weapon } from '../../../../test/hytale-pack.ts';
import { eventsOf, run } from '../../../scenario/fixtures/run.ts';

const base = hytale();
const load = (assets) => loadSources([hytalePack(assets)]);
const withPack = async (assets) => base.withPack(await load(assets));
const combo = (ChainingAllowance) => ({
  Type: 'Chaining',
  ChainingAllowance,
  Next: [swing(4, 0.2, 0.3), swing(6, 0.2, 0.3), swing(20, 0.6, 0.4)],
});
const stats = {
  'stat/Heat': { Max: 10, InitialValue: 10, Regenerating: [{ Interval: 1, Amount: 1, RegenType: 'Additive' }] },
  'stat/Shells': { Max: 3, InitialValue: 3 },
};
const shot = paid(
  { Shells: 1 },
  change({ Shells: -1 }, { Next: swing(10, 0.5) }),
  wait(1.5, change({ Shells: 3 }, { Behaviour: 'Set' })),
);
const ranked = async (item) => rank(await withPack({ ...stats, 'item/W': item }), { base }).weapons[0];

async function duel(item, assets = {}) {
  const world = createWorld({ rules: await withPack({ ...assets, 'item/W': item }) });
  const ada = world.spawn({ kind: 'player', equipment: { mainhand: 'W' } });
  const target = world.spawn({});
  const ready = () => ada.abilities.filter((id) => world.checkCast(ada, id, { target }).reason === null);
  return { world, ada, target, ready };
}

test.each([
  ['run times add', weapon([wait(0.3), swing(10, 0.2, 0.5)]), 10],
  ['a part of a tick is not rounded up', weapon(swing(10, 0.1, 0.107), { Cooldown: 0 }), 48.3],
  ['a click takes 0.35 s', weapon(hit(7)), 20],
  ['a cooldown counts from the start', weapon(swing(10, 0.5, 0.5), { Cooldown: 2 }), 5],
  ['a short cooldown adds nothing', weapon(swing(10, 0.5, 0.5), { Cooldown: 0.2 }), 10],
  ['charges come back one at a time', weapon(swing(12, 0.2), { Cooldown: 0.5, Charges: [3, 3] }), 4],
  ['a fork adds no time', weapon({ Type: 'Parallel', Interactions: [wait(1), swing(10, 0.5, 3)] }), 10],
  ['a combo is 30 in 2 s', weapon(combo(1)), 15],
  ['a cooldown past the allowance restarts a combo', weapon(combo(1), { Cooldown: 2 }), 2],
  ['a bow is held', weapon({ Type: 'Charging', Next: { 0: wait(0.1), 1.5: swing(20, 0.5), 3: hit(21) } }), 10],
  [
    'a repeat waits for each round',
    weapon({ Type: 'Repeat', Repeat: 4, ForkInteractions: { Interactions: [swing(5, 0.2)] }, Next: wait(0.2) }),
    20,
  ],
  ['a cost caps it at 10 × 1 / 2', weapon(paid({ Heat: 2 }, change({ Heat: -2 }, { Next: swing(10, 0.5) }))), 5],
  ['three shots and a reload are 30 in 3 s', weapon(shot), 10],
  ['a mode that is off is passed by', weapon(paid({ DeployablePreview: 1 }, 'Game_Deploy', swing(10, 1))), 10],
  [
    'half of a bar of 10 comes back in 5 s',
    weapon({
      ...paid({ Heat: 50 }, change({ Heat: -50 }, { ValueType: 'Percent', Next: hit(10) })),
      ValueType: 'Percent',
    }),
    2,
  ],
  [
    'one who stands still takes Failed',
    weapon({ Type: 'MovementCondition', Left: swing(90, 1), Failed: swing(30, 1) }),
    30,
  ],
  [
    'a reset cooldown counts from there',
    weapon([swing(10, 0.25), { Type: 'ResetCooldown', Cooldown: { Cooldown: 1 } }]),
    8,
  ],
  [
    'a reset can shorten it',
    weapon([swing(10, 0.5), { Type: 'ResetCooldown', Cooldown: { Cooldown: 0.5 } }], { Cooldown: 9 }),
    10,
  ],
  ["one with no time takes the root's", weapon([swing(10, 0.5), { Type: 'ResetCooldown' }], { Cooldown: 2 }), 4],
  ['what follows a hit lands too', weapon(wait(1, hit(10, { Next: hit(5) }))), 15],
])('damage a second: %s', async (_, item, expected) => {
  expect((await ranked(item)).perSecond).toBeCloseTo(expected, 1);
});

test.each([
  [weapon([hit(10), 'Game_Recovery']), /"Game_Recovery", which is not loaded/],
  [weapon([hit(10), { Type: 'My_Recoil' }]), /plugin's "My_Recoil"/],
  [weapon({ ...swing(10, 0.2), Effects: { WaitForAnimationToFinish: true } }), /animation/],
  [weapon({ Type: 'Chaining', Next: [swing(4, 1), 'Game_Swing'] }), /"Game_Swing"/],
  [weapon({ Type: 'Repeat', Repeat: -1, ForkInteractions: swing(5, 0.2) }), /kept up/],
  [weapon({ Type: 'BlockCondition', Next: hit(5), Failed: hit(9) }), /"BlockCondition"/],
  [weapon({ Type: 'EffectCondition', EntityEffectIds: ['Wet'], Next: hit(5) }), /"Wet", which is not loaded/],
  [weapon({ Next: { 0: hit(5), 1: hit(30) } }), /no Type/],
  [weapon(paid({ Shells: 1 }, change({ Shells: -1 }, { Next: hit(10) }))), /does not come back/],
  [
    weapon({ Type: 'Selector', HitEntity: [hit(5), 'Game_Damage_Strength_2'] }, { Cooldown: 5 }),
    /"Game_Damage_Strength_2"/,
  ],
  [weapon([hit(1), { Type: 'Repeat', Repeat: 1e9, ForkInteractions: change({ Heat: 1 }) }]), /too many steps/],
  [weapon(hit(10), { Cooldown: 'soon' }), /cannot be read/],
  [weapon(hit(10), { Charges: [1, 2] }), /different speeds/],
  [{ Parent: 'Template_Weapon_Sword', InteractionVars: { Swing: hit(10) } }, /"Template_Weapon_Sword"/],
])('a pace that cannot be known says why (%#)', async (item, why) => {
  expect(await ranked(item)).toMatchObject({ perSecond: null, unknownPace: expect.stringMatching(why) });
});

test('a weapon goes by its best way, which is named, with a move of that way', async () => {
  const book = {
    ...weapon({ Type: 'Charging', Next: { 0: swing(5, 1), 2: { Type: 'Replace', Var: 'Spell' } } }),
    InteractionVars: { Spell: hit(40) },
  };
  expect(await ranked(book)).toMatchObject({
    perSecond: 20,
    way: 'Primary held 2 s',
    usual: { move: 'Spell', damage: 40 },
  });
});

test('a spell that a bare player has no Mana for is ranked while Mana lasts', async () => {
  const spell = paid({ Mana: 25 }, change({ Mana: -25 }, { Next: hit(25) }));
  const book = weapon({ Type: 'Charging', Next: { 0: swing(1, 0.5), 1: spell } });
  expect(await ranked(book)).toMatchObject({ perSecond: 25, way: 'Primary held 1 s, while Mana lasts' });
});

test("the game's iron crossbow deals 10, 10 and 27 twice, and reloads: 94 in 4.4 s", async () => {
  const on = (Type, key, id, Next?) => ({ Type, Entity: 'Target', [key]: id, Next });
  const marked = (id, Next, Failed) => ({ ...on('EffectCondition', 'EntityEffectIds', [id], Next), Failed });
  const mark = (id) => on('ApplyEffect', 'EffectId', id, hit(10));
  const clear = (id, Next?) => on('ClearEntityEffect', 'EntityEffectId', id, Next);
  const bolt = marked('Two', hit(27, { Next: clear('One', clear('Two')) }), marked('One', mark('Two'), mark('One')));
  const load = wait(0.3, { Type: 'ApplyEffect', EffectId: { StatModifiers: { Ammo: 1 } } });
  const reload = wait(0.8, {
    Type: 'Repeat',
    Repeat: -1,
    Rules: { InterruptedBy: ['Primary'] },
    ForkInteractions: { Interactions: [{ ...paid({ Ammo: 100 }, load), LessThan: true, ValueType: 'Percent' }] },
    Failed: wait(0.25),
  });
  const shoot = { Type: 'Projectile', RunTime: 0.2, Config: 'Bolt', Next: change({ Ammo: -1 }) };
  const rules = await withPack({
    'item/W': {
      ...weapon(paid({ Ammo: 1 }, shoot, reload), { Cooldown: 0.3 }),
      Weapon: { StatModifiers: { Ammo: [{ Amount: 6 }] } },
    },
    'shot/Bolt': { Interactions: { ProjectileHit: { Interactions: [bolt] } } },
    'effect/One': { Duration: 5 },
    'effect/Two': { Duration: 5 },
  });
  expect(rank(rules, { base }).weapons[0].perSecond).toBeCloseTo(94 / 4.4, 2);
});

test.each([
  [{ Interrupting: ['ProjectileSpawn'] }, 20],
  [undefined, 40],
])("a bomb's hit with the rules %j deals %d a second", async (Rules, expected) => {
  const rules = await withPack({
    'item/W': weapon({ Type: 'Projectile', Config: 'Bomb' }, { Cooldown: 1 }),
    'interaction/Boom': { Type: 'Explode', Config: { EntityDamage: 20 } },
    'shot/Bomb': {
      Interactions: {
        ProjectileSpawn: { Interactions: [wait(0.5), 'Boom'] },
        ProjectileHit: { Rules, Interactions: ['Boom'] },
      },
    },
  });
  expect(rank(rules, { base }).weapons[0].perSecond).toBe(expected);
});

test('a combo goes in order, and starts again after its allowance', async () => {
  const { world, ada, target, ready } = await duel(weapon(combo(1)));
  const use = (seconds) => {
    world.cast(ada, ready()[0], { target });
    world.advance(seconds);
    return [target.health, ready()];
  };
  expect(use(0.5)).toEqual([96, ['W.Primary.2']]);
  expect(use(1.4)).toEqual([90, ['W.Primary.3']]);
  expect(use(1)).toEqual([70, ['W.Primary.1']]);
  expect(use(2.5)).toEqual([66, ['W.Primary.1']]);
});

test('charges can be spent in a burst, and each hold is an ability', async () => {
  const { world, ada, target, ready } = await duel(weapon(swing(12, 0.2), { Cooldown: 0.5, Charges: [3, 3] }));
  for (let press = 0; press < 4; press++) {
    world.cast(ada, 'W.Primary', { target });
    world.advance(0.5);
  }
  expect([target.health, ready()]).toEqual([76, []]);
  const bow = await duel(weapon({ Type: 'Charging', Next: { 0: hit(5), 2: hit(30) } }));
  bow.world.cast(bow.ada, 'W.Primary.Held_2', { target: bow.target });
  bow.world.advance(1.9);
  expect(bow.target.health).toBe(100);
  bow.world.advance(0.1);
  expect(bow.target.health).toBe(70);
});

test("a hit's Failed runs in place of its Next when it is cancelled", async () => {
  const apply = (EffectId) => ({ Type: 'ApplyEffect', Entity: 'Target', EffectId });
  const item = weapon(hit(10, { Next: apply('Cut'), Failed: apply('Mark') }));
  const { world, ada, target } = await duel(item, { 'effect/Cut': { Duration: 5 }, 'effect/Mark': { Duration: 5 } });
  const immune = world.spawn({ state: { invulnerable: true } });
  for (const each of [target, immune]) world.attack(ada, each);
  expect([target, immune].map((each) => [each.stacks('Cut'), each.stacks('Mark')])).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test('a quick weapon outranks a heavy one, a mob waits out its pause, and what has no pace is listed', async () => {
  const pack = await load({
    'item/Maul': weapon(swing(30, 3)),
    'item/Knife': weapon(swing(8, 0.5)),
    'item/Relic': weapon([hit(99), 'Game_Recovery']),
    'role/Ogre': {
      Type: 'Generic',
      MaxHealth: 50,
      Instructions: [{ Type: 'Attack', Attack: swing(12, 1), AttackPauseRange: [2, 4] }],
    },
  });
  const { weapons, mobs } = rank(base.withPack(pack), { base });
  expect([...weapons, ...mobs].map(({ names, perSecond }) => [...names, perSecond])).toEqual([
    ['Knife', 16],
    ['Maul', 10],
    ['Relic', null],
    ['Ogre', 4],
  ]);
  expect(pack.coverage.leftOut).toMatchObject([{ kind: 'attack timing', names: ['Relic'] }]);
});

test('a fighter with no "every" goes at its own pace, or is told why it cannot', async () => {
  const pack = hytalePack({ 'item/W': weapon(combo(1)), 'item/Relic': weapon([hit(9), 'Game_Recovery']) });
  const play = async (item, plan) => {
    const text = `rules: hytale
packs: [pack]
entities: { ada: { kind: player, equipment: { mainhand: ${item} } }, dummy: {} }
script: [fight: { seconds: 3, fighters: { ada: { target: dummy, ${plan} } } }]`;
    const report = await run(text, { openPack: () => pack });
    return eventsOf(report, 'hit').map(({ time, dealt }) => [time, dealt]);
  };
  expect(await play('W', '')).toEqual([
    [0.2, 4],
    [0.7, 6],
    [1.6, 20],
    [2.2, 4],
    [2.7, 6],
  ]);
  expect(await play('W', 'every: 2')).toEqual([
    [0, 4],
    [2, 4],
  ]);
  await expect(play('Relic', '')).rejects.toThrow(/pace is unknown: it runs "Game_Recovery".*"every"/);
});

test('diff shows a changed timing', async () => {
  const [old, now] = await Promise.all([1, 2].map((Cooldown) => withPack({ 'item/W': weapon(hit(10), { Cooldown }) })));
  const changes = diff(old, now, base).changed.flatMap(({ id, changes }) => changes.map((each) => ({ id, ...each })));
  expect(changes).toContainEqual({ id: 'W', figure: 'damage a second', from: 10, to: 5 });
  expect(changes).toContainEqual({ id: 'W.Primary', figure: 'cooldown', from: 1, to: 2 });
});
