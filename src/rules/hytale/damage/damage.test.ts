import { createWorld } from 'scathe';
import { hytale } from 'scathe/hytale';
import { describe, expect, it } from 'vitest';
import { arena, at, heard } from '../fixtures/arena.ts';

function dressed(pieces, options = {}, content = {}) {
  const items = Object.fromEntries(Object.entries(pieces).map(([slot, item]) => [slot, { slot, ...item }]));
  const made = arena(options, { ...content, items });
  for (const slot of Object.keys(pieces)) made.world.equip(made.ada, slot, slot);
  return made;
}

describe('armor', () => {
  it('sums whole flats and fractions, counting a base only for the causes that its piece lists', () => {
    const { world, ada } = dressed({
      head: { resistances: { Physical: { flat: 1.9, fraction: 0.1 } } },
      chest: { resistances: { Physical: { fraction: 0.15 } }, data: { baseResistance: 1.9 } },
      legs: { resistances: { Ice: { fraction: 0.5 } }, data: { baseResistance: 10 } },
    });
    const dealt = ['Physical', 'Fire', 'Ice'].map((cause) => world.damage(ada, { cause, amount: 20 }).dealt);
    expect(dealt).toEqual([13.5, 20, 5]);
  });

  it('joins the resistances of effects, and never heals', () => {
    const effects = { Cool: { resistances: { Fire: { fraction: 0.75 } } } };
    const { world, ada } = dressed({ head: { resistances: { Fire: { fraction: 0.5 } } } }, {}, { effects });
    world.addEffect(ada, 'Cool');
    expect(world.damage(ada, { cause: 'Fire', amount: 20 })).toMatchObject({ outcome: 'negated', amount: 0 });
  });

  it('stays on when broken, and keeps three quarters', () => {
    const data = { lossOnHit: 0.5, wearCaveat: 'a guess' };
    const { world, ada } = dressed({ head: { durability: 1, resistances: { Physical: { fraction: 0.5 } }, data } });
    const warnings = heard(world, 'warning');
    expect([1, 2, 3].map(() => world.damage(ada, { amount: 16 }).dealt)).toEqual([8, 8, 10]);
    expect(warnings).toEqual([{ text: 'a guess' }]);
  });

  it('wears once for an attack of several causes, whichever comes first', () => {
    const species = { Skeleton: { moves: { Rake: { damage: { Fire: 1, Slashing: 1, Physical: 1 } } } } };
    const { world, ada, bones } = dressed({ head: { durability: 10 } }, {}, { species });
    world.attack(bones, ada);
    expect(ada.equipment.head.durability).toBe(9);
  });
});

describe('blocking', () => {
  function guarding(state = {}) {
    const made = arena();
    made.world.equip(made.ada, 'offhand', 'Training_Shield');
    made.world.setState(made.ada, { blocking: true, ...state });
    return made;
  }

  it('covers the front half', () => {
    const { world, ada } = guarding({ position: at(0, 0, 0), facing: at(1, 0, 0) });
    const places = [at(5, 0, 0), at(0, 0, 5), at(0, 0, -5), at(-0.1, 0, 5), at(-5, 0, 0)];
    expect(places.map((from) => world.damage(ada, { amount: 7, from }).dealt)).toEqual([0, 0, 0, 7, 7]);
    expect(ada.value('Stamina')).toBe(7);
  });

  it('takes the angle from a mark', () => {
    const { world, ada } = guarding();
    expect([350, -100].map((angle) => world.damage(ada, { amount: 7, marks: { angle } }).dealt)).toEqual([0, 7]);
  });

  it('costs stamina by the damage before armor, and spares the armor', () => {
    const { world, ada } = guarding();
    world.equip(ada, 'chest', 'Training_Cuirass');
    world.damage(ada, { amount: 21 });
    expect([ada.value('Stamina'), ada.equipment.chest.durability]).toEqual([7, 100]);
  });

  it('lets through, for free, the causes that it does not list and all pulses', () => {
    const { world, ada } = guarding();
    world.damage(ada, { cause: 'Fire', amount: 7 });
    world.damage(ada, { cause: 'Poison', amount: 7, effect: 'Burn' });
    expect([ada.health, ada.value('Stamina')]).toEqual([86, 10]);
  });

  it('multiplies both layers, and can cost by maximum health and by the move', () => {
    const guard = {
      damage: { Physical: 0.5 },
      angled: { angle: 0, distance: 45, damage: { Physical: 0.5 } },
      staminaCost: { type: 'MaxHealthPercentage', value: 0.04 },
      caveat: 'a guess',
    };
    const species = {
      Skeleton: { moves: { Bash: { damage: { Physical: 8 }, data: { impact: { staminaDrainMultiplier: 2 } } } } },
    };
    const { world, ada, bones } = dressed({ mainhand: { data: { guard } } }, {}, { species });
    const warnings = heard(world, 'warning');
    world.setState(ada, { blocking: true });
    expect([0, 90].map((angle) => world.attack(bones, ada, { marks: { angle } }).dealt)).toEqual([2, 4]);
    expect([ada.value('Stamina'), warnings.length]).toEqual([2, 1]);
  });

  it('breaks when the stamina runs out, and comes back when it is full', () => {
    const { world, ada } = guarding();
    const breaks = heard(world, 'guardBreak');
    expect([70, 7].map((amount) => world.damage(ada, { amount }).dealt)).toEqual([0, 7]);
    expect([breaks.length, ada.effectLevel('Stamina_Broken')]).toEqual([1, 1]);
    world.advance(3.5);
    expect(world.preview(ada, { amount: 7 }).dealt).toBe(7);
    world.advance(0.5);
    expect(world.preview(ada, { amount: 7 }).dealt).toBe(0);
  });

  it('comes back under a pack with its own Stamina and its own broken effect', () => {
    const content = () => ({ stats: { Stamina: { max: 5 } }, effects: { Winded: {} } });
    const rules = hytale().withPack({ name: 'pack', content }).withOptions({ staminaBrokenEffect: 'Winded' });
    const world = createWorld({ rules });
    const ada = world.spawn({ state: { blocking: true } });
    world.damage(ada, { amount: 35 });
    expect(ada.effectLevel('Winded')).toBe(1);
    world.setStat(ada, 'Stamina', 'max');
    expect(ada.effects).toEqual([]);
  });

  it('refuses a guard with a misspelt cause', () => {
    const items = { Lid: { data: { guard: { damage: { Phisical: 0 } } } } };
    expect(() => hytale().extend({ items })).toThrow('unknown cause "Phisical". Did you mean "Physical"?');
  });

  it('treats a cause named constructor as any other', () => {
    const { world, ada } = arena({}, { causes: { constructor: {} } });
    world.setState(ada, { blocking: true });
    expect(world.damage(ada, { cause: 'constructor', amount: 5 }).dealt).toBe(5);
  });
});

describe('with PvP off', () => {
  it('a player who has left still cannot hurt another, by a pulse either', () => {
    const { world, ada, bo } = arena();
    world.addEffect(ada, 'Burn', { source: bo });
    world.despawn(bo);
    world.advance(3);
    expect(ada.health).toBe(100);
  });

  it('players still hurt themselves and mobs', () => {
    const { world, ada, bones } = arena();
    expect([ada, bones].map((target) => world.damage(target, { amount: 5, attacker: ada }).dealt)).toEqual([5, 5]);
  });
});

describe('the option', () => {
  it.each([
    ['disablePlayerIncomingDamage', [0, 5]],
    ['disableNpcIncomingDamage', [5, 0]],
  ])('%s spares only those', (option, dealt) => {
    const { world, ada, bones } = arena({ [option]: true });
    expect([ada, bones].map((target) => world.damage(target, { amount: 5 }).dealt)).toEqual(dealt);
  });

  it('rounding makes whole numbers', () => {
    const { world, ada } = arena({ rounding: 'nearest' });
    expect([0.4, 13.5].map((amount) => world.damage(ada, { amount }).dealt)).toEqual([0, 14]);
  });

  it('displayCombatText silences the numbers', () => {
    const { world, ada, bones } = arena({ displayCombatText: false });
    const numbers = heard(world, 'combatText');
    expect([world.attack(ada, bones).dealt, numbers]).toEqual([2, []]);
  });
});

describe('a landing', () => {
  const lost = (args, options) => {
    const { world } = arena(options);
    const giant = world.spawn({ stats: { Health: { max: 200 } } });
    world.act(giant, 'land', args);
    return 200 - giant.health;
  };

  it('costs a share of maximum health, less with a roll that is slow enough', () => {
    expect(lost({ speed: 31 })).toBeCloseTo(87.28);
    expect(lost({ speed: 25, rolling: true })).toBe(0);
    expect(lost({ speed: 31, rolling: true })).toBeCloseTo(87.28 * 0.67);
    expect(lost({ speed: 32, rolling: true })).toBe(lost({ speed: 32 }));
    expect(lost({ speed: 31 }, { fallDamage: false })).toBe(0);
  });

  it('needs a speed or a height', () => {
    for (const args of [{}, { speed: 30, height: 3 }]) expect(() => lost(args)).toThrow('either a speed or a height');
  });
});
