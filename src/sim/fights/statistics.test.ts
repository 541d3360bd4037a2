import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addAmount, addSum, emptySum, meanOf } from './ledger.ts';
import { histogram, percentile, rateOf } from './statistics.ts';

// Newcombe, "Two-sided confidence intervals for the single proportion" (1998), the score method.
test.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('the interval of %d in %d', (count, runs, low, high) => {
  expect(rateOf(count, runs)).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
});

test('percentiles go by nearest rank', () => {
  const counts = [15, 20, 35, 40, 50].map((value) => [value, 1]);
  expect([5, 30, 40, 50, 100].map((percent) => percentile(counts, percent))).toEqual([15, 20, 20, 35, 50]);
});

test('swings 0.8 s apart fill bins evenly', () => {
  const counts = Array.from({ length: 24 }, (_, swing) => [Number((swing * 0.8).toFixed(1)), 1]);
  expect(histogram(counts).map(({ count }) => count)).toEqual(Array(12).fill(2));
});

test('a histogram has few bins, and each holds the values between its edges', () => {
  const ticks = fc.uniqueArray(fc.nat({ max: 2000 }), { minLength: 1 });
  const property = fc.property(ticks, fc.constantFrom(20, 30), (values, rate) => {
    const counts = values.sort((a, b) => a - b).map((tick) => [Number((tick / rate).toPrecision(4)), 1]);
    const bins = histogram(counts);
    expect(bins.length).toBeLessThanOrEqual(17);
    expect(bins.reduce((sum, { count }) => sum + count, 0)).toBe(values.length);
    for (const { from, to, count } of bins) {
      expect(counts.filter(([value]) => value >= from && value < to)).toHaveLength(count);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a sum is the same to the bit however it is split, with the largest hits too', () => {
  const amounts = fc.array(fc.oneof(fc.double({ min: 0, max: 1e9, noNaN: true }), fc.constant(1e9)), { size: 'large' });
  const sumOf = (values) => {
    const sum = emptySum();
    for (const value of values) addAmount(sum, value);
    return sum;
  };
  const property = fc.property(amounts, fc.nat(50), (values, cut) => {
    const merged = sumOf(values.slice(cut).reverse());
    addSum(merged, sumOf(values.slice(0, cut)));
    expect(meanOf(merged, 1)).toBe(meanOf(sumOf(values), 1));
    expect(meanOf(merged, 1)).toBeCloseTo(
      values.reduce((sum, value) => sum + value, 0),
      0,
    );
  });
  fc.assert(property, { seed: 1 });
});
