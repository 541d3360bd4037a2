import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { basic, createWorld, limits } from 'scathe';
import { hytale } from 'scathe/hytale';
import { java } from 'scathe/java';
import { lce } from 'scathe/lce';
import { friendlyFire, reflect } from 'scathe/mechanics';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scathe } from '../src/cli/fixtures/scathe.ts';
import { duel, heard } from './engine-helpers.ts';

// Each case is a way in which another combat system has failed its users.

const minecraft = {
  gear: { chest: 'iron_chestplate', mainhand: 'iron_sword' },
  guard: { blocking: true },
  burn: (world, target) => world.act(target, 'ignite', { seconds: 60 }),
  falling: { falling: true },
  blast: 'explosion',
};
// biome-ignore format: one row a line
const GAMES = {
  basic: { rules: basic({ dropItems: true, spawnProtection: 3 }), gear: { chest: 'plate_armor', mainhand: 'sword' }, burn: (world, target) => world.addEffect(target, 'burn', { seconds: 60 }), blast: 'fire', void: 'void' },
  hytale: { rules: hytale({ pvp: true, itemsLossMode: 'All', spawnProtection: 3 }), gear: { chest: 'Training_Cuirass', mainhand: 'Training_Sword' }, guard: { blocking: true }, burn: (world, target) => world.addEffect(target, 'Burn', { seconds: 60 }), blast: 'Fire', void: 'OutOfWorld' },
  lce: { ...minecraft, rules: lce({ spawnProtection: 3 }), bomb: 'fireball', void: 'outOfWorld' },
  java: { ...minecraft, rules: java({ spawnProtection: 3 }), bomb: 'player_explosion', void: 'out_of_world' },
};

/** Two players of 20 health, under the rules plus `content`. */
function players(base, content = {}, options = {}) {
  const { health } = base.settings;
  const world = createWorld({
    rules: base
      .extend({ items: { gem: {} }, stats: { [health]: { initial: 20, max: 20, regeneration: [] } } })
      .extend(content),
  });
  const [ada, bo] = ['Ada', 'Bo'].map((name) =>
    world.spawn({ id: name.toLowerCase(), kind: 'player', name, ...options }),
  );
  return { world, ada, bo, health };
}

const HOSTILE_NAMES = ['@everyone', '{killer}', '%2$s', '<b>', '=1+1'];
const gems = { inventory: [{ item: 'gem', count: 10 }] };

describe.each(Object.entries(GAMES))('under %s', (_name, game) => {
  const { rules } = game;

  it('recursion: two abilities that reflect each other stop, with at most one death and one drop each', () => {
    const mirror = {
      name: 'mirror',
      react: (hit, world) => world.damage(hit.attacker, { amount: hit.raw * 2, attacker: hit.target }),
    };
    const { world, ada, bo } = players(rules, { steps: [reflect({ fraction: 1 }), mirror] }, gems);
    const deaths = heard(world, 'death');
    world.damage(ada, { amount: 2, attacker: bo });
    expect(deaths.length).toBeGreaterThan(0);
    expect(new Set(deaths.map((death) => death.target)).size).toBe(deaths.length);
    for (const { drops } of deaths) expect(drops).toMatchObject([{ item: 'gem', count: 10 }]);
  });

  it('double death: a listener that hits the dying again makes no second death', () => {
    const { world, ada, bo, health } = players(rules);
    const deaths = heard(world, 'death');
    world.setStat(ada, health, 3);
    world.on('hit', () => world.damage(ada, { amount: 5 }));
    world.damage(ada, { amount: 5, attacker: bo });
    expect(deaths).toMatchObject([{ killer: bo, message: ada.death.message }]);
  });

  it('cancelling: 100 hits that a late step cancels cost no health, durability or stamina', () => {
    const veto = { name: 'veto', filter: (hit) => hit.cancel() };
    const { world, ada, bo } = players(rules, { steps: [veto] }, { equipment: game.gear, state: game.guard });
    const before = world.save();
    for (let count = 0; count < 100; count++) expect(world.attack(bo, ada).hits[0].cancelledBy).toBe('veto');
    expect(world.save()).toEqual(before);
  });

  it('protection: holds against a blast larger than any earlier hit', () => {
    const { world, ada } = players(rules);
    world.kill(ada);
    world.respawn(ada);
    world.damage(ada, { amount: 1 });
    world.advance(1);
    expect(world.damage(ada, { cause: game.blast, amount: 15 }).cancelledBy).toBe('spawn-protection');
    expect(ada.health).toBe(20);
  });

  it('bounds: the end of a bonus is no hit', () => {
    const vigor = { seconds: 1, modifiers: [{ stat: rules.settings.health, add: 8 }] };
    const { world, ada, health } = players(rules, { effects: { vigor } });
    const hits = heard(world, 'hit');
    world.addEffect(ada, 'vigor');
    expect(world.setStat(ada, health, 'max')).toBe(28);
    world.advance(1);
    expect([world.stat(ada, health), hits]).toMatchObject([{ value: 20, max: 20 }, []]);
  });

  it('bounds: maximum health stops at 1, so there is no loop of deaths', () => {
    const { world, ada, health } = players(rules);
    const deaths = heard(world, 'death');
    world.on('death', () => world.respawn(ada));
    for (const key of ['curse', 'hex']) world.putModifier(ada, health, key, { add: -10 });
    expect([world.stat(ada, health), deaths]).toMatchObject([{ value: 1, max: 1 }, []]);
    world.kill(ada);
    world.advance(5);
    expect([ada.alive, ada.health, deaths.length]).toEqual([true, 1, 1]);
  });

  it('stacking: the same slow twice slows once, until the new end, and then not at all', () => {
    const chill = { seconds: 4, modifiers: [{ stat: 'pace', multiply: 0.7 }] };
    const { world, ada } = players(rules, { stats: { pace: { max: 0.1, keep: 'full' } }, effects: { chill } });
    world.addEffect(ada, 'chill');
    world.advance(2);
    world.addEffect(ada, 'chill');
    world.advance(3.95);
    expect(ada.value('pace')).toBeCloseTo(0.07, 12);
    world.advance(0.05);
    expect(ada.value('pace')).toBe(0.1);
  });

  it.each([
    [undefined, 3],
    [true, 0],
  ])(
    'pulses: a 3 s poison refreshed each second for 9 s, with refreshResetsPulse %s, pulses %i times',
    (refreshResetsPulse, pulses) => {
      const toxin = {
        seconds: 5,
        refreshResetsPulse,
        pulse: { every: 3, damage: { [rules.settings.defaultCause]: 1 } },
      };
      const { world, ada } = players(rules, { effects: { toxin } });
      const hits = heard(world, 'hit');
      for (let second = 0; second < 9; second++) {
        world.addEffect(ada, 'toxin');
        world.advance(1);
      }
      expect(hits).toHaveLength(pulses);
    },
  );

  it("stale attacker: a departed player's bomb spares teammates, and names them to enemies", () => {
    const { world, ada, bo } = players(rules, { steps: [friendlyFire()] }, { team: 'red' });
    const cy = world.spawn({ kind: 'player', name: 'Cy', team: 'blue' });
    world.despawn(ada);
    for (const target of [bo, cy])
      world.damage(target, { cause: game.bomb ?? game.blast, amount: 100, attacker: ada, direct: { species: 'Bomb' } });
    expect([bo.health, cy.death.killer]).toEqual([20, ada]);
    expect(world.format(cy.death.message)).toContain('Ada');
  });

  it('memory: the history of 100,000 hits is no larger than that of 1,000', () => {
    const { world, ada, bo } = players(rules);
    const sizeAfter = (hits) => {
      for (let count = 0; count < hits; count++) {
        world.damage(ada, { amount: 1, attacker: bo });
        world.heal(ada, { amount: 1 });
        world.advance(0.55);
      }
      return JSON.stringify(world.save()).length;
    };
    const early = sizeAfter(1000);
    expect(sizeAfter(99_000)).toBeLessThan(early * 1.2);
    expect([ada.alive, world.recentHits(ada).length]).toEqual([true, limits.recap]);
  });

  it.each([...HOSTILE_NAMES.map((name) => [name, name]), ['§4Red', 'Red'], ['\u001b[2JWipe', 'Wipe']])(
    'injection: the name %j stays text in a message',
    (name, shown) => {
      const [plain, hostile] = ['Name', name].map((each) => {
        const { world, ada, bo } = players(
          rules,
          {},
          { name: each, equipment: { mainhand: { item: game.gear.mainhand, name: each } } },
        );
        world.setStat(ada, rules.settings.health, 1);
        world.attack(bo, ada);
        return world.segments(ada.death.message);
      });
      expect(plain.filter(({ text }) => text === 'Name').length).toBeGreaterThan(1);
      expect(hostile).toEqual(
        plain.map((segment) => (segment.text === 'Name' ? { ...segment, text: shown } : segment)),
      );
    },
  );

  it('size: a weapon name of 300,000 characters is cut, and the death completes', () => {
    const content = { causes: { smite: { text: '{victim} fell to {weapon}' } } };
    const { world, ada, bo } = players(rules, content, gems);
    world.damage(ada, {
      cause: 'smite',
      amount: 100,
      attacker: bo,
      weapon: { item: 'gem', name: 'x'.repeat(300_000) },
    });
    expect(JSON.stringify(ada.death.message).length).toBeLessThan(1000);
    expect(world.format(ada.death.message)).toBe(`Ada fell to ${'x'.repeat(99)}…`);
    expect(ada.death.drops).toMatchObject([{ count: 10 }]);
  });

  it.each(['before', 'after'])(
    'duplication: a death step that says keep, %s the items drop, keeps 10 and drops 0',
    (place) => {
      const keep = { name: 'keep', [place]: 'item-loss', run: (death) => (death.keepItems = true) };
      const { world, ada } = players(rules, { deathSteps: [keep] }, gems);
      expect([world.kill(ada).drops, ada.inventory]).toMatchObject([[], [{ item: 'gem', count: 10 }]]);
    },
  );

  it('lifecycle: nothing of a life that ended falling and burning in the void reaches the next', () => {
    const { world, ada, bo } = players(rules);
    world.damage(ada, { amount: 1, attacker: bo });
    world.setState(ada, { position: { x: 0, y: -500, z: 0 }, ...game.falling });
    game.burn(world, ada);
    world.damage(ada, { cause: game.void, amount: 1000 });
    world.respawn(ada);
    world.protect(ada, 0);
    const late = [heard(world, 'hit'), heard(world, 'cancel')];
    expect(world.contributors(ada)).toEqual([]);
    world.advance(10);
    expect([late, ada.health, ada.effects, ada.state]).toEqual([
      [[], []],
      20,
      [],
      expect.objectContaining({ position: null }),
    ]);
  });
});

it('stage order: armor works on what an earlier step left', () => {
  const { world, ada } = duel({
    items: { shell: { slot: 'chest', resistances: { physical: { fraction: 0.8 } } } },
    steps: [{ name: 'four', before: 'armor', filter: (hit) => (hit.amount = 4) }],
  });
  world.equip(ada, 'chest', 'shell');
  world.damage(ada, { amount: 8 });
  expect(ada.health).toBeCloseTo(99.2, 9);
});

it.each([
  ['lce', 'before'],
  ['lce', 'after'],
  ['java', 'before'],
  ['java', 'after'],
])('window: under %s, a step of 0.9 %s the window lets 9 of two hits of 10 through', (name, place) => {
  const { world, ada } = players(GAMES[name].rules, {
    steps: [{ name: 'tenth', [place]: 'window', filter: (hit) => (hit.amount *= 0.9) }],
  });
  for (const amount of [10, 10]) world.damage(ada, { amount });
  expect(ada.health).toBe(11);
});

it('injection: names stay text in the terminal and in a spreadsheet', () => {
  const folder = mkdtempSync(join(tmpdir(), 'scathe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const names = [...HOSTILE_NAMES, '§4Red\u001b[2J'];
  const forEach = (value) => Object.fromEntries(names.map((name) => [name, value(name)]));
  const fighters = forEach(() => ({ every: 0.5 }));
  const file = join(folder, 'names.json');
  writeFileSync(file, JSON.stringify({ entities: forEach((name) => ({ name })), script: [{ fight: { fighters } }] }));
  const [run, sim, csv] = [['run'], ['sim', '-n', '4'], ['sim', '-n', '4', '--csv']].map(
    (args) => scathe([...args, file]).stdout,
  );
  for (const output of [run, sim, csv]) {
    for (const name of HOSTILE_NAMES) expect(output).toContain(name);
    expect(['\u001b', '§'].filter((code) => output.includes(code))).toEqual([]);
  }
  expect(csv).not.toMatch(/(^|,)"?[=@]/m);
});
