import fc from 'fast-check';
import { expect } from 'vitest';
import { throughJson } from '../engine-helpers.ts';
import { expectSame, guarantee } from './guarantee.ts';
import { Host } from './host.ts';

/** Time goes on at the end, so that whatever is still running gets to show. */
const callsOf = (fight) => [...fight.calls, ['advance', 12]];

const slices = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 12 });
// Regeneration takes a faster path through a crowd that nobody listens to.
const crowd = fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 40);

guarantee('7: deterministic', { also: fc.tuple(slices, crowd) }, (rules, fight, [parts, bystanders]) => {
  const whole = parts.reduce((sum, part) => sum + part);
  const [host, sliced] = [new Host(rules, fight), new Host(rules, fight)];
  const unheard = new Host(rules, fight, { listening: false });
  const watched = new Host(rules, fight, { explain: true });
  for (const { world } of [host, sliced, unheard, watched]) {
    for (let count = 0; count < bystanders; count++) world.spawn({ stats: { [rules.settings.health]: 1 + count / 2 } });
  }
  for (const call of callsOf(fight)) {
    for (const each of [host, unheard, watched]) each.call(call);
    if (call[0] === 'advance') for (const part of parts) sliced.world.advance((call[1] * part) / whole);
    else sliced.call(call);
    watched.world.drainChanges();
    if (bystanders === 0) watched.view();
  }
  expectSame(sliced.events, host.events);
  for (const other of [sliced, unheard, watched]) expectSame(other.outcome(), host.outcome());
});

const reloadEvery = fc.constantFrom(1, 2, 7, 20);

guarantee('8: saves are whole', { also: reloadEvery }, (rules, fight, every) => {
  const [host, reloaded] = [1, 2].map(() => new Host(rules, fight, { reloads: true }));
  for (const [index, call] of callsOf(fight).entries()) {
    if (index % every === every - 1) {
      reloaded.reload();
      expectSame(reloaded.view(), host.view());
    }
    for (const each of [host, reloaded]) each.call(call);
    expectSame(reloaded.events.splice(0), host.events.splice(0));
  }
  expectSame(reloaded.outcome(), host.outcome());
  expect(reloaded.world.random()).toBe(host.world.random());
});

guarantee('8: the same rules, set again, change nothing', { runs: 15, also: reloadEvery }, (rules, fight, every) => {
  const [host, reset] = [new Host(rules, fight), new Host(rules, fight)];
  for (const [index, call] of callsOf(fight).entries()) {
    if (index % every === every - 1) expect(reset.call(['setRules']).changed).toEqual([]);
    if (call[0] !== 'setRules') for (const each of [host, reset]) each.call(call);
    expectSame(reset.events.splice(0), host.events.splice(0));
  }
  expectSame(reset.outcome(), host.outcome());
});

/** An entity travels alone: it leaves its pets and its cast's targets, and remembers of an attacker's owners only who gets the credit. */
const alone = (view) =>
  view.map(({ owner, pets: _, ...rest }) => ({
    ...JSON.parse(JSON.stringify(rest, (key, value) => (key === 'owner' || key === 'targets' ? undefined : value))),
    owner: owner?.id,
  }));

guarantee('8: an exported entity is whole', { runs: 20 }, (rules, fight) => {
  const [host, elsewhere] = [new Host(rules, fight), new Host(rules, fight, { reflexes: false })];
  for (const call of fight.calls) host.call(call);
  // An aura stays with its source.
  host.reflexes.length = 0;
  for (const [method, , effect] of [...fight.calls, ...fight.reflexes.map(([, call]) => call)]) {
    if (method === 'setAura') for (const source of [...host.world.entities()]) host.world.setAura(source, effect, []);
  }
  // A pet finds its owner by id, and so would take to whoever now has the id of one that left.
  for (const pet of host.world.entities()) {
    if (pet.owner && !pet.owner.present && host.world.get(pet.owner.id)) host.world.update(pet, { owner: null });
  }
  for (const entity of [...elsewhere.world.entities()]) elsewhere.world.despawn(entity);
  elsewhere.world.advance(7);
  for (const entity of host.world.entities()) {
    expect(elsewhere.world.importEntity(throughJson(host.world.exportEntity(entity))).missing).toEqual([]);
  }
  // Moments in the state move with the entity to the other world's clock.
  const moments = Object.entries(rules.stateFields).filter(([, field]) => field.type === 'tick');
  const [there, here] = [alone(elsewhere.view()), alone(host.view())];
  for (const [index, { state }] of here.entries()) {
    for (const [name, { initial }] of moments) {
      const shifted = state[name] + elsewhere.world.tick - host.world.tick;
      state[name] = state[name] === initial ? there[index].state[name] : shifted;
    }
  }
  expectSame(there, here);
});
