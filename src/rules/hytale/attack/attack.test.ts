import { describe, expect, it } from 'vitest';
import { arena, at, heard } from '../fixtures/arena.ts';

/** Ada looks along +x at the skeleton, which looks back. */
function armed(data, { items, ...content } = {}, placed = true) {
  const Axe = { durability: 10, moves: { Chop: { damage: { Physical: 20 }, data } } };
  const made = arena({}, { ...content, items: { ...items, Axe } });
  const { world, ada, bones } = made;
  world.equip(ada, 'mainhand', 'Axe');
  if (placed) {
    world.setState(ada, { position: at(0, 0, 0), facing: at(1, 0, 0) });
    world.setState(bones, { position: at(2, 0, 0), facing: at(-1, 0, 0) });
  }
  return {
    ...made,
    pushes: heard(world, 'knockback'),
    dealt: (marks) => world.previewAttack(ada, bones, { marks }).dealt,
  };
}

describe('a move', () => {
  const overridden = {
    head: { damage: { Physical: 50 } },
    angled: [{ angle: 180, distance: 80, damage: { Physical: 30 } }],
  };

  it('deals the damage for the head, or else for the angle, or else its own', () => {
    const { world, bones, dealt } = armed(overridden);
    expect(dealt()).toBe(20);
    world.setState(bones, { facing: at(1, 0, 1) });
    expect([dealt(), dealt({ headshot: true })]).toEqual([30, 50]);
  });

  it('has no angle without positions, unless a mark gives one', () => {
    const { dealt } = armed(overridden, {}, false);
    expect([dealt(), dealt({ angle: -100 }), dealt({ angle: 99 })]).toEqual([20, 30, 20]);
  });

  it('falls back separately for damage and impact', () => {
    const { world, ada, bones, pushes } = armed({
      impact: { knockback: { force: 1 } },
      head: { impact: { knockback: { force: 9 } } },
      angled: overridden.angled,
    });
    const dealt = [{ headshot: true }, { angle: 180 }].map((marks) => world.attack(ada, bones, { marks }).dealt);
    expect([dealt, pushes.map(({ force }) => force)]).toEqual([
      [20, 30],
      [9, 1],
    ]);
  });

  it('weakens with each further hit of one ability', () => {
    const { dealt } = armed({ sequential: { step: 0.25, minimum: 0.4 } });
    expect([0, 1, 2, 3].map((hitIndex) => dealt({ hitIndex }))).toEqual([20, 15, 10, 8]);
  });

  it('gains from the class and cause bonuses of worn armor', () => {
    const data = {
      classEnhancements: { Light: { fraction: 0.25 } },
      causeEnhancements: { Physical: { flat: 4, fraction: 0.25 } },
    };
    const dealt = ['Light', 'Charged'].map((damageClass) => {
      const made = armed({ class: damageClass }, { items: { Grips: { slot: 'hands', data } } });
      made.world.equip(made.ada, 'hands', 'Grips');
      return made.dealt();
    });
    expect(dealt).toEqual([36, 30]);
  });

  it('wears the weapon, which keeps three quarters once broken', () => {
    const { world, ada, bones } = armed({});
    world.wear(ada, 'mainhand', 9);
    expect([world.attack(ada, bones).dealt, world.attack(ada, bones).dealt]).toEqual([20, 15]);
  });

  it('gives the attacker less for each further hit, and putting the weapon away clears it', () => {
    const { world, ada, bones } = arena();
    world.equip(ada, 'mainhand', 'Training_Sword');
    for (const hitIndex of [0, 1, 5]) world.attack(ada, bones, { marks: { hitIndex } });
    expect(ada.value('SignatureEnergy')).toBeCloseTo(2 * (1 + 0.6 + 0.05));
    world.equip(ada, 'mainhand', 'Training_Sword');
    expect(world.stat(ada, 'SignatureEnergy')).toMatchObject({ value: 0, max: 20 });
  });

  it('names its own sound and particles', () => {
    const { world, ada, bones } = armed({ impact: { sound: 'Thud', particles: ['Chips'] } });
    const [sounds, particles] = [heard(world, 'sound'), heard(world, 'particles')];
    world.attack(ada, bones);
    expect([sounds[0].sound, particles[0].systems]).toEqual(['Thud', ['Chips']]);
  });
});

describe('knockback', () => {
  it.each([
    [{ force: 3, velocityY: 5 }, [3, 5, 0]],
    [{ force: 2, relativeX: 1, relativeZ: -1 }, [4, 0, 2]],
    [{ type: 'Force', force: 4 }, [0, 4, 0]],
    [{ type: 'Force', force: 2, direction: at(0, 1, -2) }, [4, 2, 0]],
    [{ type: 'Point', force: 3, offsetZ: -5 }, [-3, 0, 0]],
    [{ type: 'Point', force: 3, rotateY: 90, velocityY: 1 }, [0, 1, -3]],
  ])('%j has the velocity %j', (knockback, velocity) => {
    const { world, ada, bones, pushes } = armed({ impact: { knockback } });
    world.attack(ada, bones);
    expect(pushes).toMatchObject([{ velocity: at(...velocity.map((part) => expect.closeTo(part))), mode: 'add' }]);
  });

  it('is scaled by both armors, the guard and effects', () => {
    const data = { knockbackResistances: { Physical: 0.5 }, knockbackEnhancements: { Physical: 0.5 } };
    const content = {
      items: { Boots: { slot: 'legs', data } },
      effects: { Light: { data: { knockbackMultiplier: 2 } } },
    };
    const { world, ada, bones, pushes } = armed({ impact: { knockback: { force: 16 } } }, content);
    for (const wearer of [ada, bones]) world.equip(wearer, 'legs', 'Boots');
    world.equip(bones, 'offhand', 'Training_Shield');
    world.setState(bones, { blocking: true });
    world.addEffect(bones, 'Light');
    world.attack(ada, bones);
    expect(pushes[0].force).toBe(16 * 1.5 * 0.5 * 0.25 * 2);
  });

  it('has no velocity without positions, and does not follow a cancelled attack', () => {
    const { world, ada, bones, pushes } = armed({ impact: { knockback: { force: 3 } } }, {}, false);
    world.attack(ada, bones);
    world.setState(bones, { intangible: true });
    world.attack(ada, bones);
    expect(pushes).toMatchObject([{ velocity: null, force: 3 }]);
  });
});

it('runs any action in `next`, and checks it at load', () => {
  const { world, ada, bones } = armed({ next: [{ heal: 'Health.max / 20', to: 'self' }] });
  world.setStat(ada, 'Health', 50);
  world.attack(ada, bones);
  expect(ada.health).toBe(55);
  expect(() => armed({ next: [{ hael: 1 }] })).toThrow('Did you mean "heal"?');
});
