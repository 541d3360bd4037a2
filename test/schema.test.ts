import { expect, it } from 'vitest';
import { read } from './samples.ts';

const { definitions } = JSON.parse(read('dist/scenario.schema.json'));
const followed = (part) => (part.$ref ? definitions[part.$ref.split('/').at(-1)] : part);
const partWith = (...keys) =>
  Object.values(definitions)
    .filter(({ properties }) => keys.every((key) => properties?.[key]))
    .map(({ properties }) => ({
      properties: Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, followed(part)])),
    }));

it.each([
  [['stat', 'percent'], 'percent', 'two of 10 make +20%'],
  [['strike', 'heal'], 'to', 'Default: `target`.'],
  [['pulse', 'overlap'], 'overlap', '`extend` adds the time'],
  [['amount', 'quiet'], 'attacker', 'Who gets the credit'],
  [['wait', 'expect'], 'despawn', 'no death and no drops'],
])('gives editors the comments on the types: %j', (keys, field, words) => {
  const descriptions = new Set(partWith(...keys).map(({ properties }) => properties[field].description));
  expect([...descriptions]).toEqual([expect.stringContaining(words)]);
});

it('describes every kind of line', () => {
  const lines = partWith('wait', 'expect').flatMap(({ properties }) => Object.entries(properties));
  expect(lines.length).toBeGreaterThan(0);
  expect(lines.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});
