import { Ajv } from 'ajv';
import { basic, createWorld } from 'scathe';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { CALLS, contentShape, entityShape, shapes } from '../../engine/index.ts';

// A row and a field such as a later version would add, put in before the format is loaded.
const heard = [];
CALLS.taunt = {
  kind: 'change',
  params: {
    taunter: entityShape,
    effect: shapes.name('effect'),
    options: shapes.object({ seconds: shapes.duration, at: shapes.list(entityShape), onEnd: shapes.code }),
  },
  optional: [],
};
Object.getPrototypeOf(createWorld()).taunt = (...args) => heard.push(args);
contentShape.form.fields.items.form.of.form.fields.wards = shapes.byId('cause', shapes.number(0, 1));

const { run } = await import('../fixtures/run.ts');
const { jsonSchema } = await import('./json-schema.ts');
const { spellingOf } = await import('../lines/layout.ts');
const schema = await jsonSchema();
const isValid = new Ajv({ strict: false }).compile(schema);
const fits = (text) => isValid(parse(text));
const script = (line) => `entities: { ada: {}, bob: {} }\nscript: [${line}]`;

describe('a new row of the table of calls', () => {
  const line = 'taunt: { taunter: ADA, effect: Burn, seconds: forever, at: [bob] }';

  it('gets a line, with its options beside its parameters', async () => {
    await run(script(line));
    const [[taunter, effect, { seconds, at }]] = heard;
    expect([taunter.id, effect, seconds, at[0].id]).toEqual(['ada', 'burn', Infinity, 'bob']);
  });

  it.each([
    ['taunt: { taunter: ada }', 'script[0].taunt.effect: missing: expected text.'],
    ['taunt: { taunter: ada, effect: brun }', ':2:41  script[0].taunt.effect: unknown effect "brun". Did you mean'],
    ['taunt: { taunter: ada, effect: burn, at: [bbo] }', ':2:52  script[0].taunt.at[0]: unknown entity "bbo".'],
    ['taunt: { taunter: ada, effect: burn, onEnd: x }', 'unknown field "onEnd".'],
  ])('is checked: %s', async (bad, message) => {
    await expect(run(script(bad))).rejects.toThrow(message);
  });

  it('is in the JSON Schema', () => {
    expect([fits(script(line)), fits(script('taunt: { taunter: ada }'))]).toEqual([true, false]);
  });
});

it('reads a new field of content, and has it in the JSON Schema', async () => {
  const content = (wards) => `content: { items: { ring: { wards: ${wards} } } }`;
  await expect(run(content('{ fier: 1 }'))).rejects.toThrow('wards.fier: unknown cause "fier". Did you mean "fire"?');
  expect([fits(content('{ fire: 1 }')), fits(content('{ fire: 2 }'))]).toEqual([true, false]);
});

it.each(Object.keys(CALLS))('has a line for %s, in the reader and in the JSON Schema', async (call) => {
  const { line } = spellingOf(call);
  const error = await run(script(`${line}: [[]]`)).catch((thrown) => thrown);
  expect(error.problems).toMatchObject([{ code: 'wrong-type', field: `script[0].${line}` }]);
  const lines = Object.values(schema.definitions).filter(({ properties }) => properties?.wait && properties?.expect);
  expect(lines.map(({ properties }) => line in properties)).toEqual(Array(5).fill(true));
});

it.each([
  'steps: [{ name: x, filter: x }]',
  'checks: []',
  'actions: {}',
  'items: { x: { steps: [{ react: x }] } }',
  'effects: { x: { onPulse: x } }',
  'settings: { describeDeath: null }',
])('leaves out what is only code: %s', async (content) => {
  await expect(run(`content: { ${content} }`)).rejects.toThrow('unknown field');
  expect(fits(`content: { ${content} }`)).toBe(false);
});

it('answers a call that only reads', async () => {
  const rules = basic().extend({ stats: { mana: { max: 30 } } });
  const { events } = await run(script('explainBound: { target: ada, stat: MANA }'), { rules });
  expect(events.at(-1)).toMatchObject({ type: 'answer', call: 'explainBound', target: 'ada', value: { value: 30 } });
});
