import fc from 'fast-check';
import { expect } from 'vitest';
import { Client, pictureOf } from './client.ts';
import { expectSame, guarantee } from './guarantee.ts';
import { Host } from './host.ts';

/** What the host does after each call, in turn: nothing, mark, drain, or go to one of its marks, earlier or later. */
const plan = fc.array(
  fc.oneof(
    { arbitrary: fc.constant('play'), weight: 6 },
    { arbitrary: fc.constant('mark'), weight: 2 },
    { arbitrary: fc.constant('drain'), weight: 2 },
    fc.nat(20),
  ),
  { minLength: 10, maxLength: 40 },
);

const handlesOf = (world) =>
  [...world.entities()].flatMap((each) => [each, ...each.effects, ...each.inventory, ...Object.values(each.equipment)]);

guarantee('13: a rollback leaves no trace', { also: plan }, (rules, fight, moves) => {
  const host = new Host(rules, fight);
  const { world } = host;
  const client = new Client();
  const drain = () => {
    client.catchUp(world);
    expectSame(client.pictureAt(host.world.tick), pictureOf(world));
  };

  // The twin never rolls back. It is made anew, and plays only the calls that led to the mark.
  let [twin, played] = [new Host(rules, fight), []];
  const play = (call) => {
    for (const each of [host, twin]) each.call(call);
    played = [...played, call];
    expectSame(host.events.splice(0), twin.events.splice(0));
  };
  const mark = () => ({ goBack: host.mark(), played, handles: handlesOf(world) });
  const goTo = (moment) => {
    expectSame(host.outcome(), twin.outcome());
    host.events.length = 0;
    moment.goBack();
    expect(host.events).toEqual([]);
    [twin, played] = [new Host(rules, fight), moment.played];
    for (const call of played) twin.call(call);
    twin.events.length = 0;
    expectSame(host.outcome(), twin.outcome());
    expect(handlesOf(world).filter((handle, index) => handle !== moment.handles[index])).toEqual([]);
    for (const [id, handle] of host.handles) expect(handle.present).toBe(twin.handles.get(id).present);
  };

  const marks = [mark()];
  // A change of rules makes marks void.
  for (const [index, call] of fight.calls.filter(([method]) => method !== 'setRules').entries()) {
    play(call);
    const move = moves[index % moves.length];
    if (move === 'mark') marks.push(mark());
    else if (move === 'drain') drain();
    else if (move !== 'play') goTo(marks[move % marks.length]);
  }
  for (const moment of [marks[0], marks.at(-1), marks.at(-1)]) {
    goTo(moment);
    drain();
    play(['advance', 3]);
  }
  expectSame(host.outcome(), twin.outcome());
});

guarantee('13: a client follows every call', { runs: 15 }, (rules, fight) => {
  const host = new Host(rules, fight, { listening: false });
  const client = new Client();
  for (const call of fight.calls) {
    host.call(call);
    client.catchUp(host.world);
    expectSame(client.pictureAt(host.world.tick), pictureOf(host.world));
  }
});

guarantee('13: a watcher follows every call', { runs: 10 }, (rules, fight) => {
  const host = new Host(rules, fight, { listening: false });
  const { world } = host;
  const told = new Map([...world.entities()].map((entity) => [entity, world.view(entity)]));
  for (const entity of told.keys()) world.watch(entity, (view) => told.set(entity, view));
  for (const call of fight.calls) {
    host.call(call);
    // Inside `imagine` a view is made afresh.
    for (const [entity, view] of told)
      expectSame(
        view,
        world.imagine(() => world.view(entity)),
      );
  }
});
