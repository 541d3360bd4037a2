import fc from 'fast-check';
import { basic, createWorld, limits, ScatheError } from 'scathe';
import { describe, expect, it } from 'vitest';
import { duel, expectRefused } from '../../../../test/engine-helpers.ts';

const rules = basic().extend({
  stats: { power: { initial: 4, max: 10 }, 'fire-power': { max: 7 }, hit: { max: 3 }, level: { initial: 1, max: 60 } },
  state: { stance: { initial: 'low', oneOf: ['low', 'high'] }, notes: { initial: null, type: 'json' } },
  effects: { combo: { overlap: 'count', per: 'source', tags: ['mark'], seconds: 9 } },
  traits: { keen: {} },
});

function scene() {
  const world = createWorld({ rules });
  const ada = world.spawn({ kind: 'player', traits: { keen: 3 }, state: { notes: { a: { b: 5 } } } });
  const bo = world.spawn({ tags: ['undead'], stats: { power: 1, health: 25 } });
  world.addEffect(bo, 'combo', { source: ada, stacks: 2 });
  world.addEffect(bo, 'combo', { stacks: 1 });
  const formula = (text) => rules.formula(text, { hit: true, dice: true });
  const hit = world.preview(bo, { cause: 'fire', amount: 8, attacker: ada, marks: { charge: 0.5 } });
  return { world, value: (text) => formula(text).value(ada, bo, hit), range: (text) => formula(text).range(ada, bo) };
}

it.each([
  ['1 + 2 * 3 - 4 / 2', 5],
  ['10 - 3 - 2', 5],
  ['-2 ** 2 + 2 ** 3 ** 2', 508],
  ['7 % 4 + .5 + 1e1', 13.5],
  ['1 < 2 && 2 <= 1 || !0', 1],
  ['0 ? 1 : 0 ? 2 : 3', 3],
  ['floor(100 * 1.15) + ceil(0.1 * 3 * 10) + round(2.5)', 115 + 3 + 3],
  ['min(3, 1, 2) + max(1, 2) + clamp(9, 0, 5) + abs(-1) + sqrt(16)', 13],
  ['power + source.power + target.power + power.max', 19],
  ['target.health.fraction', 0.25],
  ['`fire-power` + self.hit', 10],
  ['level + level(keen)', 4],
  ['target.stacks(combo) * 10 + target.stacks(mark, self)', 32],
  ['target.has(combo) + has(combo) + target.seconds(combo)', 10],
  ['is(player) + target.is(undead) + target.alive + casting', 3],
  ["state.stance == 'low' ? state.notes.a.b : 0", 5],
  ['hit.amount * hit.marks.charge + hit.marks.absent + hit.is(fire) + hit.is(physical)', 5],
  ["hit.attacker == self && hit.attacker != target && hit.cause == 'fire'", 1],
  ['\n power\t*\u00a02 ', 8],
])('%j is %d', (text, expected) => expect(scene().value(text)).toBe(expected));

describe('dice', () => {
  it.each([
    ['2d6 + power', 6, 11, 16],
    ['roll(16, 25)', 16, 20.5, 25],
    // 13.825 is the published mean of a d20 with advantage.
    ['max(1d20, 1d20)', 1, 13.825, 20],
    ['1d20 == 20 ? 10 : 0', 0, 0.5, 10],
    ['100 - dice(power, 4)', 84, 90, 96],
  ])('%s comes to %d, %d and %d', (text, least, mean, most) => {
    expect(scene().range(text)).toEqual({ least, mean: expect.closeTo(mean, 9), most });
  });

  it('show each face as often', () => {
    const { value } = scene();
    const counts = [0, 0, 0, 0];
    for (let roll = 0; roll < 4000; roll++) counts[value('1d4') - 1]++;
    // The standard deviation is 27.
    expect(counts.map((count) => Math.abs(count - 1000) < 100)).toEqual([true, true, true, true]);
  });
});

describe('a mistake', () => {
  const load = (text) => {
    try {
      rules.extend({ abilities: { zap: { do: [{ damage: { fire: text } }] } } });
    } catch (error) {
      return error;
    }
  };

  it.each([
    ['10 + powr', 6, 'Did you mean "power"?'],
    ['2 * flor(power)', 5, 'Did you mean "floor"?'],
    ['target.health.fracton', 1, 'Did you mean "fraction"?'],
    ['has(cmbo)', 5, 'Did you mean "combo"?'],
    ['combo * 2', 1, 'Did you mean "has(combo)"?'],
    ['d20 + 1', 1, 'Did you mean "1d20"?'],
    ['power x 2', 7, 'Did you mean "*"?'],
    ['2 ^ power', 3, 'Did you mean "**"?'],
    ['alive and casting', 7, 'Did you mean "&&"?'],
    ['power * 25%', 12, 'Write 25% as 0.25.'],
    ['(1 + 2', 7, 'it ends too soon'],
    ['clamp(1, 2)', 1, 'takes 3 arguments, not 2'],
    ["state.stance == 'hihg'", 17, 'Did you mean "high"?'],
    ['hit.amount', 1, 'there is no "hit" at this place'],
    ['', 1, 'it ends too soon'],
  ])('in %j is at column %d', (text, column, words) => {
    const error = load(text);
    expect(error).toMatchObject({ column, path: ['abilities', 'zap', 'do', 0, 'damage', 'fire'] });
    expect(error.message).toContain('zap');
    expect(error.message).toContain(words);
  });

  it('is text past the limits', () => {
    expect(load('1+'.repeat(5_000_000)).message).toContain(`over ${limits.formulaLength} characters`);
    expect(load(`${'('.repeat(900)}1`).message).toContain(`more than ${limits.formulaDepth} deep`);
  });

  it('is a roll in what is only read', () => {
    expect(() => rules.extend({ abilities: { zap: { cost: { power: '1d4' } } } })).toThrow('dice are only rolled');
  });

  it.each([
    ['0 / 0', 'came to NaN'],
    ['dice(1e9, 6)', `over ${limits.dice} dice`],
  ])('that shows only in play, as in %s, names the formula and changes nothing', (amount, words) => {
    const { world, bo } = duel({ steps: [{ name: 'odd', amount }] });
    expectRefused(world, () => world.damage(bo, { amount: 1 }), words);
    expect(() => world.damage(bo, { amount: 1 })).toThrow(amount);
  });
});

describe('no text', () => {
  const words = `power target source self hit event own state notes marks data attacker amount a b constructor __proto__
    prototype toString valueOf length world home rules globalThis process min has is level dice roll combo keen
    1 0 1e308 2d6 'x' \`constructor\` . . . . ( ) ( ) [ ] , ? : + - * / ** ! && == <`.split(/\s+/);
  const texts = fc.oneof(
    { arbitrary: fc.array(fc.constantFrom(...words), { maxLength: 7 }).map((tokens) => tokens.join(' ')), weight: 5 },
    fc.string({ unit: 'binary', maxLength: 12 }),
  );

  it('gives anything but a finite number or a ScatheError, or changes anything', () => {
    const { world, value } = scene();
    const { random: _, ...before } = world.save();
    let numbers = 0;
    const property = fc.property(texts, (text) => {
      try {
        const result = value(text);
        numbers++;
        return Number.isFinite(result);
      } catch (error) {
        return error instanceof ScatheError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20_000 });
    expect(numbers).toBeGreaterThan(200);
    expect(world.save()).toMatchObject(before);
  });

  it('reaches what is not listed', () => {
    const { value } = scene();
    const starts = [
      '',
      'self.',
      'hit.',
      'hit.marks.',
      'hit.attacker.',
      'hit.data.',
      'state.',
      'state.notes.',
      'power.',
    ];
    const hidden = ['constructor', '__proto__', 'toString', 'length', 'world', 'home', 'name', 'constructor.length'];
    const reached = starts
      .flatMap((start) => hidden.flatMap((name) => [start + name, `${start + name}()`]))
      .filter((text) => {
        try {
          return value(text) !== 0;
        } catch (error) {
          return !(error instanceof ScatheError);
        }
      });
    expect(reached).toEqual([]);
  });
});

describe('a stat', () => {
  const stats = { level: { initial: 1, max: 60 }, health: { max: '90 + level * 10', keep: 'fraction' } };

  it('follows its formula, and a species may have its own', () => {
    const { world, ada } = duel({ stats, species: { Rat: { stats: { health: { max: '5 * level ** 2' } } } } });
    const rat = world.spawn({ species: 'Rat', stats: { level: 2 } });
    expect([ada.health, rat.health]).toEqual([100, 20]);
    for (const each of [ada, rat]) world.setStat(each, 'level', 3);
    expect([ada.health, rat.health]).toEqual([120, 45]);
  });

  it('can be whole', () => {
    const { world, ada } = duel({ stats: { gold: { max: 7, round: 'down' } } });
    world.putModifier(ada, 'gold', 'purse', { percent: 50 });
    expect([ada.max('gold'), world.setStat(ada, 'gold', 2.9)]).toEqual([10, 2]);
  });

  it.each([
    ['formulas', { stats: { a: { max: 'b' }, b: { max: 'a + 1' } } }],
    [
      'a modifier',
      { stats: { a: { max: 'b' }, b: { max: 1 } }, traits: { t: { modifiers: [{ stat: 'b', add: 'a' }] } } },
    ],
    ['a species', { stats: { a: { max: 'b' }, b: { max: 1 } }, species: { S: { stats: { b: { max: 'a' } } } } }],
  ])('cannot depend on itself through %s', (_how, content) => {
    expect(() => basic().extend(content)).toThrow(/a.* → .*b.* → .*a|b.* → .*a.* → .*b/);
  });
});
