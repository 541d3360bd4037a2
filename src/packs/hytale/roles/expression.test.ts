import fc from 'fast-check';
import { expect, it } from 'vitest';
import { evaluate, NotComputed } from './expression.ts';

const NAMES = new Map(Object.entries({ Base: 40, Boss: true, Idle: '', Flock: ['a'] }));
function lookUp(name) {
  if (!NAMES.has(name)) throw new NotComputed(`no ${name}`, 'unknown-id');
  return NAMES.get(name);
}

it.each([
  ['Base * 1.5 + 10', 70],
  ['100 - Base - 10', 50],
  ['-(2 + 3) * 2 % 4', -2],
  ['max(Base / 8, 2e1)', 20],
  ['!isEmpty(Idle) || Boss && Base >= 40', true],
  ['isEmptyStringArray(Flock) == false', true],
  ['makeRange(Base - 1)', [39, 39]],
  [`['a', "b c"]`, ['a', 'b c']],
])('%s', (text, value) => expect(evaluate(text, lookUp)).toEqual(value));

it.each([
  ['Base +', 'ends too soon'],
  ['Base 2', '"2" does not belong'],
  ['process.env', 'no process'],
  ['constructor(1)', 'cannot work out'],
  ['randomInRange(1, 2)', 'cannot work out'],
  ['Idle * 2', 'no number'],
  ['('.repeat(500), 'deep, which is the limit'],
  ['!'.repeat(100_000), 'long, which is the limit'],
])('refuses number %#', (text, why) => expect(() => evaluate(text, lookUp)).toThrow(why));

it('gives a value or a reason for any run of tokens', () => {
  const token = fc.constantFrom(
    ...`Base Boss Idle max isEmpty true 1 .5 1e ( ) [ ] , + - * / ** ! && || == < = ' " 'a' é`.split(' '),
    ' ',
  );
  const property = fc.property(fc.array(token, { maxLength: 12 }), (tokens) => {
    try {
      expect(evaluate(tokens.join(''), lookUp)).toBeDefined();
    } catch (error) {
      expect(error).toBeInstanceOf(NotComputed);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

it('keeps the precedence of arithmetic', () => {
  const product = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.array(product, { minLength: 1 }), (terms) => {
    const [first, ...rest] = terms.map((factors) => factors.reduce((a, b) => a * b));
    const text = terms.map((factors) => factors.join(' * ')).join(' - ');
    expect(evaluate(text, lookUp)).toBeCloseTo(rest.reduce((a, b) => a - b, first));
  });
  fc.assert(property, { seed: 1 });
});
