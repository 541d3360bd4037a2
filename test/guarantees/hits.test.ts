import fc from 'fast-check';
import { limits } from 'scathe';
import { expect } from 'vitest';
import { heard } from '../engine-helpers.ts';
import { expectSame, guarantee } from './guarantee.ts';
import { Host } from './host.ts';

const PREVIEWS = { damage: 'preview', attack: 'previewAttack', cast: 'previewCast' };

const isAmount = (number) => number >= 0 && number <= 1e300;

const scaling = (rules) => ({
  steps: [
    { name: 'scale-first', before: rules.order()[0], filter: (hit) => (hit.amount *= hit.marks.first ?? 1) },
    { name: 'scale-last', filter: (hit) => (hit.amount *= hit.marks.last ?? 1) },
  ],
});
const factor = fc.constantFrom(1, 1, -3, 1e300);
const badAmount = fc.constantFrom(Number.NaN, -1, -Infinity, '5', undefined);

guarantee(
  '1: finite',
  { probes: scaling, also: fc.tuple(factor, factor, badAmount) },
  (rules, fight, [first, last, bad]) => {
    const host = new Host(rules, fight, { explain: true, reflexes: false });
    const { world } = host;
    const [hits, heals] = [heard(world, 'hit'), heard(world, 'heal')];
    for (const call of fight.calls) {
      const [method, id, blow] = call;
      const target = world.get(id);
      if (target && (method === 'damage' || method === 'heal')) {
        const before = world.save();
        expect(() => host.call([method, id, { ...blow, amount: bad }])).toThrow(/amount/);
        expectSame(world.save(), before);
      }
      const healthNow = () => world.stat(target, rules.settings.health);
      const [was, healsBefore] = [target && healthNow(), heals.length];
      const result = host.call(call, { marks: { first, last } });
      if (method === 'damage' && result && !result.marks.rescued && heals.length === healsBefore) {
        // Health may follow a bound, as when the hit breaks a cursed helmet.
        const { value, min, max } = healthNow();
        if (min <= was.min && max <= was.max) expect(value).toBeLessThanOrEqual(was.value);
      }
      const readings = host.view().flatMap(({ stats }) => stats);
      expect(
        readings.filter(({ value, min, max }) => !(Number.isFinite(max - min) && min <= value && value <= max)),
      ).toEqual([]);
    }
    const amounts = [...hits, ...heals].flatMap((each) => [
      each.raw,
      each.amount,
      each.dealt ?? each.healed,
      ...each.steps.map((step) => step.after),
    ]);
    expect(amounts.filter((amount) => !isAmount(amount))).toEqual([]);
  },
);

const lateVeto = () => ({
  steps: [{ name: 'veto', filter: (hit) => hit.marks.vetoed && hit.random() < 1 && hit.cancel() }],
});

guarantee('2: no trace', { probes: lateVeto }, (rules, fight) => {
  const host = new Host(rules, fight);
  const { world } = host;
  const trace = () => ({
    save: world.save(),
    changes: world.drainChanges().changed.length,
    events: host.events.filter(({ type }) => type !== 'cancel').length,
  });
  for (const call of fight.calls) {
    const preview = PREVIEWS[call[0]];
    if (preview === undefined) {
      host.call(call);
      continue;
    }
    const before = { ...trace(), changes: 0 };
    host.call(call, { as: preview });
    expectSame(trace(), before);
    if (call[0] === 'cast') {
      const refused = host.call(call, { as: 'checkCast' })?.outcome === 'refused';
      expectSame(trace(), before);
      host.call(call);
      if (refused) expectSame(world.save(), before.save);
      continue;
    }
    // A dodge gets in ahead of the veto, and then the hit has happened.
    let result = host.call(call, { marks: { vetoed: true } });
    if (result?.outcome !== 'cancelled') continue;
    expectSame(trace(), before);
    result = host.call(call);
    if (result.outcome === 'cancelled') expectSame(trace(), before);
  }
});

// biome-ignore format: one list
const FIGURES = [
  'cause', 'outcome', 'cancelledBy', 'raw', 'amount', 'dealt', 'overkill', 'absorbed', 'rescued', 'healthAfter', 'missed',
  'blocked', 'marks', 'steps',
];
const figuresOf = (result) => ({
  outcome: result.outcome,
  reason: result.reason,
  heals: result.heals?.map(({ amount, healed }) => [amount, healed]),
  dealt: result.dealt,
  hits: (result.hits ?? [result]).map((hit) => Object.fromEntries(FIGURES.map((figure) => [figure, hit[figure]]))),
});

/** A preview also shows what a cast lands later, which its result cannot. */
const landsLater = ({ abilities }, [method, , id, options], { outcome }) =>
  method === 'cast' && (outcome === 'started' || (options.flight ?? abilities.get(id).def.flight ?? 0) !== 0);

// Not every rule set has a rescue and a shield of its own.
const lifeline = () => ({
  effects: { lifeline: { absorb: 3, overlap: 'stack' } },
  state: { rescuesUsed: { initial: 0 } },
  steps: [
    {
      name: 'lifeline',
      lethal(hit, world) {
        if (hit.target.state.rescuesUsed > 0) return;
        hit.rescue(4);
        world.setState(hit.target, { rescuesUsed: 1 });
        world.addEffect(hit.target, 'lifeline');
      },
    },
  ],
});

guarantee('12: a preview is the truth', { probes: lifeline }, (rules, fight) => {
  const host = new Host(rules, fight, { explain: true });
  const blind = new Host(rules, fight, { explain: true });
  for (const call of fight.calls) {
    const foreseen = PREVIEWS[call[0]] && host.call(call, { as: PREVIEWS[call[0]] });
    const shown = foreseen && landsLater(rules, call, foreseen) ? { ...foreseen, hits: [], heals: [] } : foreseen;
    const figures = shown && figuresOf(shown);
    const result = host.call(call);
    if (figures) expectSame(figures, figuresOf(result));
    blind.call(call);
  }
  // Looking ahead must not be what made it come true.
  expectSame(host.events, blind.events);
  expectSame(host.outcome(), blind.outcome());
});

guarantee('4: chains end', { runs: 2, shrink: false }, (rules, fight) => {
  const host = new Host(rules, { ...fight, options: {} }, { listening: false, reflexes: false });
  const { world } = host;
  for (const call of fight.calls) host.call(call);
  const warnings = heard(world, 'warning');
  let deepest = 0;
  // Each echo gets a fresh target, so that no death or window ends the chain before the engine has to.
  const echo = (depth) => world.damage(world.spawn(), { amount: 1, data: depth });
  world.on('hit', ({ target, data: depth }) => {
    deepest = depth;
    world.despawn(target);
    if (depth < limits.chainDepth + 5) echo(depth + 1);
  });
  expect(echo(0).outcome).not.toBe('cancelled');
  expect(deepest).toBe(limits.chainDepth);
  expect(warnings.at(-1).text).toContain('chain was cut');
  // The next call starts afresh.
  expect(echo(limits.chainDepth).outcome).not.toBe('cancelled');
  expect(deepest).toBe(limits.chainDepth + 5);
});

/** What each world's probes do when they are reached. */
const traps = new WeakMap();
const trap = (place) => (subject, world) => void traps.get(world)?.(place, subject);
const trapsEverywhere = (rules) => ({
  steps: [
    {
      name: 'trap-first',
      before: rules.order()[0],
      commit: trap('commit'),
      lethal: trap('lethal'),
      react: trap('react'),
    },
    { name: 'trap-last', filter: trap('filter') },
  ],
  attackSteps: [{ name: 'trap', commit: trap('attack') }],
  healSteps: [{ name: 'trap', react: trap('heal') }],
  deathSteps: [{ name: 'trap', before: rules.order('deathSteps')[0], run: trap('death'), react: trap('death') }],
  systems: [{ name: 'trap', every: 1, run: trap('system') }],
});
const places = fc.subarray(['filter', 'commit', 'lethal', 'react', 'attack', 'heal', 'death', 'system', 'listener'], {
  minLength: 1,
});

guarantee(
  '10: a throw leaves the world consistent',
  { probes: trapsEverywhere, also: places },
  (rules, fight, armed) => {
    const [host, calm] = [new Host(rules, fight), new Host(rules, fight)];
    const springs = (place, hit) => armed.includes(place) && (place !== 'filter' || hit.marks.trapped);
    const boom = new Error('boom');
    let thrown = 0;
    traps.set(host.world, (place, subject) => {
      if (springs(place, subject) && ++thrown) throw boom;
    });
    traps.set(calm.world, (place, hit) => place === 'filter' && springs(place, hit) && hit.cancel());
    host.world.onAny((event) => trap('listener')(event, host.world));
    const story = ({ events }) => events.splice(0).filter(({ type }) => type !== 'cancel');
    for (const call of fight.calls) {
      const options = call[0] === 'damage' ? { marks: { trapped: true } } : {};
      let caught = [];
      thrown = 0;
      try {
        host.call(call, options);
      } catch (error) {
        caught = error.errors ?? [error];
      }
      calm.call(call, options);
      for (const entity of host.world.entities()) host.handles.set(entity.id, entity);
      expect(new Set(caught)).toEqual(new Set(thrown > 0 ? [boom] : []));
      expectSame(story(host), story(calm));
    }
    expectSame(host.world.save(), calm.world.save());
  },
);
