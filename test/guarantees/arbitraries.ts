import fc from 'fast-check';
import { createWorld, ScatheError } from 'scathe';
import { fieldType } from '../../src/engine/index.ts';

export const IDS = ['a', 'b', 'c'];

/** A reflex is a call that a listener makes on the caster or the target of one of these. */
const REFLEX_EVENTS = [
  'hit',
  'hit',
  'death',
  'death',
  'respawn',
  'heal',
  'effectStart',
  'effectEnd',
  'statBound',
  'equip',
  'castStart',
  'castFinish',
  'castInterrupt',
  'turnStart',
];

const pick = (values) => fc.constantFrom(...values);
const some = (model, requiredKeys = []) => fc.record(model, { requiredKeys, noNullPrototype: true });
const seldom = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, arbitrary);
const tableOf = (keys, values, maxKeys) =>
  keys.length === 0 ? fc.constant({}) : fc.dictionary(pick(keys), values, { maxKeys, noNullPrototype: true });
const fewOf = (model) =>
  fc
    .array(fc.oneof(...Object.entries(model).map(([key, value]) => fc.tuple(fc.constant(key), value))), {
      maxLength: 3,
    })
    .map(Object.fromEntries);

const call = (weight, method, ...args) => ({ weight, arbitrary: fc.tuple(fc.constant(method), ...args) });

const id = pick(IDS);
const small = fc.integer({ min: 0, max: 12 });
const amount = fc.oneof(
  { arbitrary: small, weight: 4 },
  { arbitrary: pick([0.1, 2.5, 19, 40, 75]), weight: 3 },
  pick([200, 2 ** 31, 1e300]),
);
const data = pick([null, 3, { roll: [1, 'two'] }]);
const index = pick([0, 0, 1, 2]);
const vector = some({ x: pick([0, 1, -3]), y: pick([64, 70, 0, -40, -200]), z: pick([0, 1, -1]) }, ['x', 'y', 'z']);
const seconds = pick([0.01, 0.05, 0.1, 0.33, 0.5, 0.55, 1, 1.5, 4, 11]);

function drawFor(field, rules) {
  const { min = -Infinity, max = Infinity } = field;
  const within = (numbers) => pick(numbers.map((number) => Math.min(max, Math.max(min, number))));
  const type = fieldType(field);
  if (field.oneOf) return pick(field.oneOf);
  // What outlasts a respawn, such as invulnerability, would soon end most fights.
  if (type === 'boolean')
    return field.keep ? pick([field.initial, field.initial, field.initial, !field.initial]) : fc.boolean();
  if (type === 'vector') return vector;
  if (type === 'number') return within([0, 0.5, 1, 4, 30, 300]);
  if (type === 'integer' || type === 'tick') return within([0, 1, 4, 30, 300]);
  if (type === 'string') return id;
  const ids = [...(rules[type === 'species' ? type : `${type}s`]?.keys() ?? [])];
  return ids.length === 0 ? fc.constant(field.initial) : pick(ids);
}

const modelOf = (fields, rules, wanted = () => true) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, field]) => (wanted(field) ? [[name, drawFor(field, rules)]] : [])),
  );

/** Whether the rules allow a stack: some forbid enchantments on the wrong item, or together. */
function allows(rules) {
  return (stack) => {
    try {
      return createWorld({ rules }).spawn({ inventory: [stack] }).alive;
    } catch (error) {
      if (error instanceof ScatheError) return false;
      throw error;
    }
  };
}

function gearOf(rules, name) {
  const affix = fc.oneof(
    some({ stat: pick(rules.stats.keys()), add: pick([-2, 1, 5]) }, ['stat', 'add']),
    some({ stat: pick([rules.settings.health]), percent: pick([25, -50]) }, ['stat', 'percent']),
    some({ of: pick(['damage', 'healingTaken']), percent: pick([25, -150]) }, ['of', 'percent']),
  );
  const rolls = some({
    modifiers: fc.array(affix, { maxLength: 2 }),
    resistances: tableOf([rules.settings.defaultCause], pick([{ flat: 1 }, { fraction: 0.5 }]), 1),
    data,
  });
  const stackOf = (items) =>
    fc
      .tuple(
        pick(items),
        tableOf([...rules.enchantments.keys()], pick([1, 1, 2, 3]), 3),
        pick([1, 1, 3]),
        seldom(pick([1, 2])),
        seldom(name),
        seldom(rolls),
      )
      .map(([item, enchantments, count, left, name, rolled]) => ({
        ...rolled,
        item: item.id,
        ...(item.durability === null ? { count } : { durability: left }),
        enchantments: Object.fromEntries(
          Object.entries(enchantments).filter(([one, level]) =>
            allows(rules)({ item: item.id, enchantments: { [one]: level } }),
          ),
        ),
        name,
      }))
      .filter(allows(rules));
  const items = [...rules.items.values()];
  const fitting = [...rules.slots.keys()].map((slot) => [slot, items.filter((item) => item.slots.includes(slot))]);
  const bySlot = fitting.flatMap(([slot, fit]) => (fit.length === 0 ? [] : [[slot, stackOf(fit)]]));
  return { stack: stackOf(items), bySlot };
}

/** The calls that concern abilities, and what an entity knows at its spawn. */
function castingUnder(rules, actor) {
  const abilities = [...rules.abilities.values()];
  if (abilities.length === 0) return { known: fc.constant(undefined), calls: [] };
  const all = abilities.map(({ id }) => id);
  const lasting = abilities.filter(({ def }) => def.channel ?? def.flight > 0).map(({ id }) => id);
  const hosted = abilities.filter(({ def }) => def.flight === 'host').map(({ id }) => id);
  const ability = fc.oneof(pick(all), pick(all), pick(lasting.length > 0 ? lasting : all));
  const ranked = pick(abilities.flatMap(({ id, def }) => [id, id, ...(def.ranks ?? [])].map((_, rank) => [id, rank])));
  const extras = { flight: seldom(seldom(pick([0, 0.7]))), data };
  const options = fc.oneof(
    { arbitrary: some({ target: id, ...extras }, ['target']), weight: 5 },
    some({ targets: fc.array(id, { maxLength: 3 }), ...extras }, ['targets']),
  );
  const lending = (table, method, ...args) => {
    const lenders = [...table.values()].filter(({ def }) => def.procs ?? def.abilities).map(({ id }) => id);
    return lenders.length === 0 ? [] : [call(6, method, id, ...args, pick(lenders))];
  };
  return {
    known: fc.oneof({ arbitrary: fc.constant(all), weight: 4 }, fc.subarray(all)),
    calls: [
      call(70, 'cast', id, ability, options),
      call(25, 'advance', pick([0.1, 0.33, 0.5, 1])),
      call(4, 'interrupt', id, some({ source: actor, lockout: pick([0, 2]), tags: fc.subarray(['spell']) })),
      { weight: 4, arbitrary: fc.tuple(id, ranked).map(([who, taught]) => ['learn', who, ...taught]) },
      call(3, 'reduceCooldown', id, ability, pick([0.12, 1])),
      call(1, 'reduceCooldown', id, ability),
      ...hosted.map((shot) => call(6, 'land', id, fc.constant(shot), id, some({ scale: pick([1, 0.5]) }))),
      ...lending(rules.items, 'equip', fc.constant('mainhand')),
      ...lending(rules.effects, 'addEffect'),
    ],
  };
}

/** Each call is `[method, target, ...arguments]` in plain data, drawn from whatever the rules declare. */
export function fightsUnder(rules, name = pick(['Ada', 'Bo'])) {
  const { stack, bySlot } = gearOf(rules, name);
  const stat = fc.oneof(fc.constant(rules.settings.health), pick(rules.stats.keys()));
  const writable = stat.filter((each) => rules.stats.get(each).def.keep !== 'full');
  const effect = pick([...rules.effects.values()].flatMap(({ id, def }) => (def.unknown ? [] : [id])));
  const actor = fc.oneof(
    { arbitrary: id, weight: 5 },
    some({ id: pick(['a', 'ghost']), name, kind: pick(['player', 'mob']), team: pick(['red']), owner: id }, ['id']),
  );
  const scaled = some({ base: small, from: tableOf([...rules.stats.keys()], pick([0.5, -1]), 2) }, ['from']);
  const given = fc.oneof({ arbitrary: amount, weight: 7 }, scaled);
  const strength = { level: pick([1, 2, 3, 40]), magnitude: seldom(fc.oneof(pick([0, 0.5, 3, -1]), scaled)), data };
  const ids = fc.array(id, { maxLength: 3 });
  const slot = pick(rules.slots.keys());
  const source = {
    cause: fc.oneof(fc.constant(rules.settings.defaultCause), pick(rules.causes.keys())),
    attacker: fc.option(actor, { freq: 3 }),
    direct: seldom(fc.oneof(id, some({ species: pick(['Arrow']), name }))),
    weapon: seldom(stack),
    environment: seldom(name),
    command: seldom(seldom(name)),
  };
  const state = fewOf(modelOf(rules.stateFields, rules, (field) => !field.internal));
  const identity = { name, team: pick([null, 'red', 'blue']), tags: fc.subarray(['keeper', 'immune:debuff']) };
  const casting = castingUnder(rules, actor);
  const traits = [...rules.traits.keys()];
  const entity = some(
    {
      ...identity,
      kind: pick(['player', 'player', 'mob']),
      species: seldom(pick(['Imp', ...rules.species.keys()])),
      equipment: some(Object.fromEntries(bySlot)),
      inventory: fc.array(stack, { maxLength: 2 }),
      state,
      owner: seldom(id),
      abilities: casting.known,
      traits: tableOf(traits, fc.constant(1), 4),
    },
    ['kind', 'equipment', 'abilities', 'traits'],
  );
  const modifier = fc.oneof(
    some({ bound: pick(['max', 'max', 'min']), add: pick([8, -10, -100, 1e12]) }, ['add']),
    some({ multiply: pick([0, 0.5, 1.1, -1]) }, ['multiply']),
    some({ percent: pick([10, -50]) }, ['percent']),
  );

  const blow = some({ amount: given, ...source, spread: seldom(pick([0.2])), from: seldom(vector) }, [
    'amount',
    'cause',
    'attacker',
  ]);

  const actions = [...rules.actions].map(([action, { params }]) => {
    const required = Object.keys(params).filter((param) => params[param].initial === undefined);
    return call(3, 'act', id, fc.constant(action), some(modelOf(params, rules), required));
  });
  const calls = fc.oneof(
    call(20, 'advance', seconds),
    call(20, 'damage', id, blow),
    call(2, 'damageEach', id, ids, blow),
    call(14, 'attack', id, id, small),
    call(16, 'addEffect', id, effect, some({ seconds: pick([0, 0.5, 3, 20]), ...strength, source: actor })),
    call(4, 'setAura', id, effect, ids, some(strength)),
    call(14, 'respawn', id),
    call(8, 'setState', id, state),
    call(5, 'spawn', id, entity),
    call(2, 'despawn', id),
    call(3, 'heal', id, some({ amount: given, source: actor }, ['amount'])),
    call(3, 'setStat', id, writable, pick([0, 1, 3, 17, 'min', 'max'])),
    call(1, 'addStat', id, writable, pick([-5, 5])),
    call(2, 'putModifier', id, stat, pick(['ring', 'curse']), modifier),
    call(1, 'removeModifier', id, stat, pick(['ring', 'curse'])),
    call(2, 'removeEffect', id, effect, some({ source: fc.option(id), stacks: pick([1, 2]) })),
    call(1, 'removeEffect', id, index),
    call(1, 'clearEffects', id),
    ...bySlot.map(([slot, item]) => call(1, 'equip', id, fc.constant(slot), fc.option(item))),
    call(2, 'equip', id, slot, some({ from: index }, ['from'])),
    call(1, 'consume', id, slot),
    call(1, 'wear', id, slot, pick([-5, 1, 5000])),
    call(2, 'give', id, stack),
    call(1, 'take', id, index, pick([1, 5])),
    call(2, 'update', id, some({ owner: fc.option(id) }, ['owner'])),
    call(1, 'setRules'),
    call(1, 'update', id, some(identity)),
    call(1, 'protect', id, seconds),
    call(1, 'kill', id, some(source)),
    call(traits.length > 0 ? 20 : 1, 'turn', id),
    ...traits.map((trait) => call(1, 'setTrait', id, fc.constant(trait), pick([0, 1, 2]))),
    ...actions,
    ...casting.calls,
  );
  const reflex = fc.oneof(
    calls.filter(([method]) => method !== 'advance' && method !== 'setRules'),
    fc.tuple(pick(['respawn', 'despawn', 'kill', 'clearEffects']), id),
  );
  return some(
    {
      seed: fc.nat(),
      options: fewOf(modelOf(rules.optionFields, rules, (field) => field.oneOf || fieldType(field) === 'boolean')),
      cast: fc.tuple(...IDS.map(() => entity)),
      reflexes: fc.array(fc.tuple(pick(REFLEX_EVENTS), reflex), { maxLength: 4 }),
      calls: fc.array(calls, { maxLength: 80, size: 'max' }),
    },
    ['seed', 'options', 'cast', 'reflexes', 'calls'],
  );
}
