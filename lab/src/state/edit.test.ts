import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { edited } from './edit.ts';

const chest = (id) => ['entities', id, 'equipment', 'chest'];
const after = (text, ...changes) => parse(edited(text, changes), { merge: true });

it('keeps comments and order', () => {
  expect(edited('# mine\nseed: 1 # lucky\nrules: lce\n', [[['seed'], 2]])).toBe(
    '# mine\nseed: 2 # lucky\nrules: lce\n',
  );
});

it('fills in an entity that was left blank, and removes without creating', () => {
  expect(after('entities:\n  ada:\n', [chest('ada'), 'plate'])).toEqual({
    entities: { ada: { equipment: { chest: 'plate' } } },
  });
  expect(after('entities:\n  ada:\n', [chest('ada'), undefined])).toEqual({ entities: { ada: null } });
});

it('changes a key as it was spelt', () => {
  const text = 'entities: { ada: { equipment: { Chest: wool } } }';
  expect(after(text, [chest('ada'), 'plate']).entities.ada.equipment).toEqual({ Chest: 'plate' });
});

it('tells apart ids that differ in case, and finds one that looks like a number', () => {
  const text = 'entities: { Ada: { name: A }, ada: { name: a }, 007: { name: b } }';
  const result = edited(text, [
    [['entities', 'ada', 'name'], 'x'],
    [['entities', '007', 'name'], 'y'],
  ]);
  expect(parse(result, { stringKeys: true }).entities).toEqual({
    Ada: { name: 'A' },
    ada: { name: 'x' },
    '007': { name: 'y' },
  });
});

it.each([
  ['an alias', 'entities:\n  ada: &kit { equipment: { chest: wool } }\n  bo: *kit\n'],
  ['a merge', 'entities:\n  ada: &kit { equipment: { chest: wool } }\n  bo: { <<: *kit }\n'],
  ['an aliased item', 'entities:\n  ada: { equipment: { chest: &kit wool } }\n  bo: { equipment: { chest: *kit } }\n'],
])('dresses one of two who share %s', (_what, text) => {
  for (const [changed, other] of [
    ['ada', 'bo'],
    ['bo', 'ada'],
  ]) {
    const { entities } = after(text, [chest(changed), 'plate']);
    expect([entities[changed].equipment.chest, entities[other].equipment.chest]).toEqual(['plate', 'wool']);
  }
});

it('writes a name that looks like YAML as text', () => {
  for (const name of ['true', '12', 'a: b', '*x', '# c'])
    expect(after('name: Ada', [['name'], name])).toEqual({ name });
});
