import { Protocol, Room } from '@colyseus/core';
import { t } from '@colyseus/schema';
import { build } from 'esbuild';
import { createWorld } from 'scathe';
import { CastInput } from 'scathe-colyseus';
import { predictCombat } from 'scathe-colyseus/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Events } from '../src/client/events.ts';
import { cut, useServer } from './local-server.ts';
import { startProxy } from './proxy.ts';
import { rules, spells } from './spells.ts';
import { sdk, seated, until } from './support.ts';

const open = useServer();
const EVENTS = ['castStart', 'castFinish', 'effectStart', 'effectEnd', 'hit', 'heal', 'takeBack'];

class WithLoop extends Room {
  onCreate() {
    this.setFixedTimestep(() => {}, 60);
  }
}

/** A room, and Ada, who predicts in it across 150 ms. `onFrame` runs after each update. */
async function scene(options = {}, Base = Room, clientOptions = {}) {
  const opened = await open({ ...spells, predict: true, staleSeconds: 600, ...options }, Base);
  const proxy = await startProxy(opened.port, 150);
  const ada = await seated(sdk(proxy.port).joinById(opened.roomId));
  const prediction = predictCombat(ada.room, { rules, ...clientOptions });
  const told = [];
  for (const type of EVENTS)
    prediction.on(type, (event) => told.push([type, event.ability ?? event.effect?.id, event.reason]));
  const page = { hidden: false, onFrame() {} };
  const frames = setInterval(() => {
    if (page.hidden) return;
    prediction.update();
    if (prediction.me) page.onFrame();
  }, 16);
  onTestFinished(() => clearInterval(frames));
  await until(() => prediction.me);
  const count = (type) => told.filter(([each]) => each === type).length;
  /** Resolves once the prediction has taken on all that the server has done so far. */
  async function settled() {
    const [sent, now] = [ada.room.input().sentCount, opened.world.time];
    await until(() => ada.room.input().lastProcessed > sent && ada.room.state.time > now);
    prediction.update();
  }
  return { ...opened, proxy, ada, prediction, page, told, count, settled };
}

const read = (entity) => ({
  stats: ['health', 'mana', 'focus'].map((stat) => entity.value(stat)),
  effects: entity.effects.map(({ id, secondsLeft, absorbLeft }) => [id, secondsLeft, absorbLeft]),
  casting: entity.casting && [entity.casting.ability, entity.casting.secondsLeft],
  abilities: entity.abilities.map((id) => entity.world.ability(entity, id)),
});

/** What the server has at each tick, as a function of the tick. */
function history(world, id) {
  const byTick = new Map();
  const call = (name, _, run) => {
    const result = run();
    if (name === 'advance' && world.get(id)) byTick.set(world.tick, read(world.get(id)));
    return result;
  };
  world.observe({ call });
  return (tick) => byTick.get(tick);
}

describe.each([
  ['without', Room],
  ['with', WithLoop],
])('in a room %s a game loop', (_, Base) => {
  test('a cast shows at once, and is paid for once at every moment after', async () => {
    const { world, ada, prediction, page, told, settled } = await scene({}, Base);
    expect(prediction.cast('shield')).toEqual({ outcome: 'done', reason: null });
    expect([prediction.me.value('mana'), prediction.me.stacks('shield'), prediction.ability('shield').charges]).toEqual(
      [75, 1, 0],
    );
    expect(world.get(ada.id).value('mana')).toBe(100);
    const seen = new Set();
    page.onFrame = () => seen.add(prediction.me.value('mana'));
    await settled();
    expect([world.get(ada.id).value('mana'), [...seen]]).toEqual([75, [75]]);
    expect(told.map(([type]) => type).sort()).toEqual(['castFinish', 'castStart', 'effectStart']);
  });

  test('pulses, an effect’s end, a cooldown’s end and regeneration are predicted to the tick', async () => {
    const { world, ada, prediction, page, count, settled } = await scene({}, Base);
    const serverAt = history(world, ada.id);
    world.setStat(ada.id, 'health', 50);
    await settled();
    prediction.cast('renew');
    // Until the server has it, the tick of the cast is only a guess.
    await settled();
    const guesses = [];
    page.onFrame = () => guesses.push([prediction.me.world.tick, read(prediction.me), ada.room.state.time * 20]);
    await until(() => prediction.me.health === 65 && prediction.ability('renew').charges === 1);
    page.onFrame = () => {};
    await until(() => world.tick > Math.max(...guesses.map(([tick]) => tick)));
    for (const [tick, guess] of guesses) expect(guess, `tick ${tick}`).toEqual(serverAt(tick));
    expect(guesses.some(([tick, , heard]) => tick > heard + 2)).toBe(true);
    expect(['castStart', 'castFinish', 'effectStart', 'heal', 'effectEnd'].map(count)).toEqual([1, 1, 1, 3, 1]);
  });
});

test('a cast that the server makes late, after a stall of the network, is still told of once', async () => {
  const { world, proxy, prediction, count, settled } = await scene();
  const rat = world.spawn();
  await settled();
  proxy.cut();
  expect(prediction.cast('bolt', rat.id).outcome).toBe('started');
  const due = prediction.me.world.tick + 8;
  await until(() => world.tick >= due);
  proxy.mend();
  await until(() => rat.health === 99);
  await settled();
  expect([count('castStart'), count('castFinish'), prediction.me.value('mana')]).toEqual([1, 1, 95]);
});

test('a cast that the server refuses is taken back, with its reason', async () => {
  const { world, prediction, told, settled } = await scene({ cast: { allow: () => false } });
  const rat = world.spawn();
  await settled();
  expect(prediction.cast('zap', rat.id).outcome).toBe('done');
  expect([prediction.me.value('mana'), prediction.ability('zap').charges]).toEqual([90, 1]);
  await settled();
  expect([prediction.me.value('mana'), prediction.ability('zap').charges, rat.health]).toEqual([100, 2, 100]);
  await expect.poll(() => told.at(-1)).toEqual(['takeBack', 'zap', 'not-allowed']);
});

test('a queued cast that the server refuses when its turn comes is taken back', async () => {
  const queuing = rules.extend({ settings: { inputQueue: 1 } });
  const { world, ada, prediction, told, settled } = await scene({ rules: queuing }, Room, { rules: queuing });
  const rat = world.spawn();
  await settled();
  world.on('castFinish', () => world.addEffect(ada.id, 'stun'));
  const stop = prediction.on('castStart', () => {
    stop();
    expect(prediction.cast('zap', rat.id).outcome).toBe('queued');
  });
  prediction.cast('bolt', rat.id);
  await until(() => prediction.me.stacks('stun') > 0);
  await settled();
  expect(told.filter(([, ability]) => ability === 'zap')).toEqual([
    ['castStart', 'zap', undefined],
    ['castFinish', 'zap', undefined],
    ['takeBack', 'zap', 'blocked'],
  ]);
  expect([rat.health, prediction.me.value('mana')]).toEqual([99, 95]);
});

test('an effect is told of with its cast, however far a replay moves that, and again with the next', () => {
  const events = new Events();
  const ticks = [];
  events.on('effectStart', ({ tick }) => ticks.push(tick));
  for (const [tick, isNew] of [
    [20, true],
    [12, false],
    [13, true],
  ]) {
    events.rollBack(10, 1);
    events.playCast('castFinish', {}, tick, isNew);
    events.play('effectStart', { effect: { id: 'shield' }, tick }, tick);
  }
  events.tell();
  expect(ticks).toEqual([20, 13]);
});

test('a cast that the prediction refuses and the server makes is told of, late and once', async () => {
  const caster = ({ data }) => data !== 'armed' && 'unarmed';
  const armed = rules.extend({ castChecks: [{ name: 'armed', caster }] });
  const { world, ada, prediction, told, settled } = await scene({ rules: armed }, Room, { rules: armed });
  const rat = world.spawn();
  world.update(ada.id, { data: 'armed' });
  await settled();
  const starts = [];
  prediction.on('castStart', ({ caster, target, seconds }) => starts.push([caster.id, target.id, seconds]));
  expect(prediction.cast('zap', rat.id).reason).toBe('unarmed');
  await settled();
  expect([rat.health, starts]).toEqual([90, [[ada.id, rat.id, 0]]]);
  expect(told.map(([type]) => type)).toEqual(['castStart', 'castFinish']);
});

test('the prediction outlives a change of the room’s rules, and follows once it has them too', async () => {
  const { world, ada, prediction, errors, settled } = await scene();
  const next = rules.extend({
    stats: { rage: { max: 5, shared: true } },
    effects: { hex: {} },
    species: { Imp: {} },
    abilities: { blink: { cost: { rage: 2 }, target: 'self' } },
  });
  world.setRules(next);
  const imp = world.spawn({ species: 'Imp' });
  for (const id of [ada.id, imp.id]) world.addEffect(id, 'hex');
  await settled();
  expect(prediction.checkCast('zap', imp.id).outcome).toBe('done');

  prediction.setRules(next);
  prediction.cast('blink');
  expect(prediction.me.value('rage')).toBe(3);
  await settled();
  expect([prediction.me.value('rage'), prediction.me.stacks('hex'), errors]).toEqual([3, 1, []]);
  expect(() => prediction.setRules(next.extend({ settings: { tickRate: 30 } }))).toThrow('join again');
});

test('a walking player is not sent again for a cost that is a function, but is for a cooldown', async () => {
  const costly = rules.extend({ abilities: { blink: { cost: { mana: () => 1 }, cooldown: 600, target: 'self' } } });
  const { room, world, ada, prediction, settled } = await scene({ rules: costly }, Room, { rules: costly });
  let sent = 0;
  ada.room.onMessage('scathe:replica', ({ saved }) => saved && sent++);
  room.clock.setInterval(() => world.setState(ada.id, { position: { x: world.tick, y: 0, z: 0 } }), 10);
  const began = world.time;
  await until(() => world.time > began + 1);
  expect(sent).toBeLessThanOrEqual(Math.ceil(world.time - began) + 1);

  const before = sent;
  await until(() => sent > before);
  world.cast(ada.id, 'blink');
  await settled();
  expect(prediction.ability('blink').charges).toBe(0);
});

test('a cast that a cut network delivers seconds late is not made', async () => {
  const { world, ada, proxy, prediction, told, settled } = await scene({ staleSeconds: undefined });
  proxy.cut();
  prediction.cast('shield');
  const late = prediction.me.world.time + 2;
  await until(() => world.time > late);
  proxy.mend();
  await settled();
  expect([world.get(ada.id).value('mana'), prediction.me.value('mana')]).toEqual([100, 100]);
  await expect.poll(() => told.at(-1)).toEqual(['takeBack', 'shield', 'stale']);
});

test('what the server does reaches the prediction: a stun, gear, a bound, a death, a respawn and a dead target', async () => {
  const { world, ada, prediction, page, errors, settled } = await scene();
  const rat = world.spawn();
  world.addEffect(ada.id, 'stun', { source: rat });
  world.equip(ada.id, 'head', 'helmet');
  await settled();
  expect([prediction.checkCast('zap', rat.id).reason, prediction.me.equipment.head.item]).toEqual([
    'blocked',
    'helmet',
  ]);
  world.putModifier(ada.id, 'mana', 'ring', { add: 50 });
  await settled();
  expect(prediction.me.max('mana')).toBe(150);
  world.kill(ada.id);
  await settled();
  expect(prediction.cast('shield').reason).toBe('dead');
  await settled();

  page.hidden = true;
  world.respawn(ada.id);
  world.kill(rat);
  const later = world.time + 2;
  await until(() => world.time > later);
  page.hidden = false;
  await settled();
  const reasons = [rat.id, 'nobody'].map((id) => prediction.checkCast('zap', id).reason);
  expect([prediction.me.alive, reasons, errors]).toEqual([true, ['wrong-target', 'no-such-target'], []]);
});

test('a cast check in the rules is predicted from the positions that the game gives', async () => {
  const target = ({ state: from }, { state: to }) => to.position.x - from.position.x > 5 && 'too-far';
  const ranged = rules.extend({ castChecks: [{ name: 'range', target }] });
  const places = { near: 5, far: 6 };
  const stateOf = (id) => ({ position: { x: places[id] ?? 0, y: 0, z: 0 } });
  const { world, prediction, settled } = await scene({ rules: ranged }, Room, { rules: ranged, stateOf });
  for (const id of Object.keys(places)) world.spawn({ id });
  await settled();
  expect(['near', 'far'].map((id) => prediction.checkCast('zap', id).reason)).toEqual([null, 'too-far']);
});

test('a stand-in has its target’s team, health and effects', async () => {
  const { world, ada, prediction, settled } = await scene();
  const friend = world.spawn({ team: 'red', stats: { health: { max: 500 } } });
  world.update(ada.id, { team: 'red' });
  world.addEffect(friend, 'stun');
  world.damage(friend, { amount: 100 });
  await settled();
  expect(prediction.checkCast('zap', friend.id).reason).toBe('wrong-target');
  const standIn = prediction.me.world.get(friend.id);
  expect([standIn.health, standIn.max('health'), standIn.stacks('stun')]).toEqual([400, 500, 1]);
});

test('a cast can be stopped, and prediction goes on after the SDK reconnects', async () => {
  const { room, world, ada, prediction, settled } = await scene();
  const rat = world.spawn();
  await settled();
  prediction.cast('ritual', rat.id);
  await settled();
  expect([world.get(ada.id).casting.ability, prediction.me.casting.target.id]).toEqual(['ritual', rat.id]);
  Object.assign(ada.room.reconnection, { enabled: true, minUptime: 0 });
  cut(room, ada);
  await until(() => ada.heard('welcome').length === 2);
  ada.room.reconnection.enabled = false;
  await settled();
  prediction.stopCast();
  expect(prediction.me.casting).toBeNull();
  await settled();
  expect([world.get(ada.id).casting, prediction.me.casting]).toEqual([null, null]);
});

test('no byte that a client receives holds the dice, or anything private of another', async () => {
  const seed = 123_456_789_012;
  const { world, port, roomId, ada, join } = await scene({ seed });
  const [power, mana, cooldown] = [98_765.4321, 43.210_987, 543.25];
  const proxy = await startProxy(port);
  const eve = await seated(sdk(proxy.port).joinById(roomId));
  const spy = predictCombat(eve.room, { rules });
  const dice = [];
  const bob = await join();
  for (const { id } of [ada, bob]) {
    world.putModifier(id, 'power', 'secret', { add: power - 10 });
    world.setStat(id, 'mana', mana + 10);
    world.update(id, { data: 'secret', tags: ['secret'] });
    world.equip(id, 'mainhand', { item: 'sword', data: 'secret' });
    world.cast(id, 'zap', { target: eve.id, data: 'secret' });
    world.reduceCooldown(id, 'zap', 600 - cooldown);
    world.addEffect(eve.id, 'curse', { source: id, data: 'secret' });
    world.attack(id, eve.id);
  }
  const readyAt = Math.round(world.tick + cooldown * 20) / 20;
  world.setStat(eve.id, 'mana', 12.345_678);
  const framesUntil = (check) =>
    until(() => {
      spy.update();
      dice.push(...world.save().random);
      return check();
    });
  await framesUntil(() => spy.me?.stacks('curse') > 0);
  while (world.get(eve.id).alive) world.attack(ada.id, eve.id);
  await framesUntil(() => !spy.me.alive);
  expect(ada.sees().abilities.get('zap').readyAt).toBe(readyAt);

  const bytes = Buffer.concat(proxy.received);
  /** The state has numbers one way round, and messages the other. */
  function holds(number) {
    const forms = [Buffer.from(Float64Array.of(number).buffer), Buffer.from(Float64Array.of(number).buffer).reverse()];
    // The other forms of a short number turn up by chance.
    const long = String(number).length > 5;
    if (long) forms.push(Buffer.from(String(number)));
    if (long && number === (number | 0)) forms.push(Buffer.from(Int32Array.of(number).buffer).reverse());
    return forms.some((form) => bytes.includes(form));
  }
  expect([holds(12.345_678), bytes.includes('scathe:replica')]).toEqual([true, true]);
  const secrets = [seed, world.get(ada.id).value('power'), world.get(ada.id).value('mana'), readyAt, ...new Set(dice)];
  expect([secrets.filter(holds), bytes.includes('secret')]).toEqual([[], false]);
});

test('a client that has worked out the dice is wrong after the next patch, unless the room has a seed', async () => {
  for (const seed of [undefined, 7]) {
    const { room, world } = await open({ ...spells, seed });
    const stolen = createWorld({ rules, restore: world.save() });
    room.broadcastPatch();
    expect(stolen.random() === world.random()).toBe(seed !== undefined);
  }
});

test('a false client gains no time, no casts and nothing that it has not learnt', async () => {
  const { world, ada, join, errors } = await scene();
  const eve = await join();
  const dummy = world.spawn({ stats: { health: { max: 1000 } } });
  const input = eve.room.input();
  async function flood(times, data) {
    Object.assign(input.data, { castAt: 1e15, ...data });
    for (let sent = 0; sent < times; sent++) input.send();
    await until(() => input.pendingCount === 0);
  }
  const focusGap = () => world.get(ada.id).value('focus') - world.get(eve.id).value('focus');
  const [gap, began] = [focusGap(), world.tick];
  await flood(200, { ability: 'poke', target: dummy.id });
  expect(1000 - dummy.health).toBeGreaterThan(0);
  expect(1000 - dummy.health).toBeLessThanOrEqual(Math.min(199, world.tick - began));

  await flood(10, { ability: 'zap', target: ada.id });
  await flood(3, { ability: 'doom', castAt: Number.NaN });
  await flood(3, { ability: '__proto__', target: 'constructor' });
  eve.room.send('cast', { ability: 'zap', target: ada.id });
  await until(() => eve.heard('refused').length > 0);
  expect([world.get(ada.id).health, world.get(eve.id).value('mana'), focusGap(), errors]).toEqual([80, 80, gap, []]);
  const reasons = eve.heard('replica').flatMap(({ casts = [] }) => casts.flatMap(({ reason }) => reason ?? []));
  expect(new Set(reasons)).toEqual(new Set(['cooldown', 'not-known']));
});

test('unreliable inputs are not read, so one of negative length cannot hang the server', async () => {
  const { world, join } = await open({ ...spells, predict: true });
  const eve = await join();
  const input = eve.room.input({ mode: 'unreliable' });
  expect(() => predictCombat(eve.room, { rules })).toThrow("mode 'reliable'");
  Object.assign(input.data, { ability: 'shield', castAt: 1e15 });
  input.send();
  await eve.ask('stopCast');
  const later = world.tick + 2;
  await until(() => world.tick > later);
  expect(world.get(eve.id).value('mana')).toBe(100);

  eve.room.connection.send(Uint8Array.of(Protocol.ROOM_INPUT_UNRELIABLE, 0, 0xff));
  expect(await eve.ask('cast', { ability: 'shield' })).toBe('done');
});

test('a game’s own fields ride on the same input, one for each tick at most', async () => {
  const steps = [];
  const step = (player, { x }) => steps.push([player.world.tick, x]);
  const { ada, settled } = await scene({ predict: { input: CastInput.extend({ x: t.int8() }, 'Walk'), step } });
  ada.room.input().data.x = -1;
  await settled();
  expect(steps.at(-1)[1]).toBe(-1);
  expect(new Set(steps.map(([tick]) => tick)).size).toBe(steps.length);
});

test('in a room with a faster loop, a client’s own steps are as long as the server’s', async () => {
  const steps = [];
  const step = ({ world }) => steps.push(world.time);
  const { ada, prediction, settled } = await scene(
    { predict: { input: CastInput.extend({ x: t.int8() }, 'Walk'), step } },
    WithLoop,
  );
  const strides = new Set();
  prediction.predict.reconciler(
    { x: 0 },
    { input: ada.room.input(), fields: ['x'], step: ({ dt }) => void strides.add(dt) },
  );
  await settled();
  const gaps = () => steps.slice(1).map((time, index) => time - steps[index]);
  await expect.poll(() => Math.min(...gaps())).toBeCloseTo(1 / 20);
  expect([...strides]).toEqual([1 / 20]);
});

test('a stand-in has its effects’ modifiers once', async () => {
  const slowed = rules.extend({
    stats: { speed: { max: 10, keep: 'full', shared: true }, health: { maxFrom: { power: 2 } } },
    effects: {
      chilled: {
        modifiers: [
          { stat: 'speed', percent: -40 },
          { stat: 'health', percent: 100 },
        ],
      },
    },
  });
  const { world, prediction, settled } = await scene({ rules: slowed }, Room, { rules: slowed });
  const ogre = world.spawn({ stats: { speed: 20, power: 50 } });
  world.addEffect(ogre, 'chilled');
  await settled();
  prediction.cast('ritual', ogre.id);
  await settled();
  const standIn = prediction.me.world.get(ogre.id);
  expect([standIn.value('speed'), standIn.max('health')]).toEqual([12, 400]);
});

test('rules that need what only the server has are reported, and the prediction goes on', async () => {
  const pray = { target: 'self', do: [({ source }, world) => world.setStat(source, 'mana', source.data.faith)] };
  const pious = rules.extend({ abilities: { pray } });
  const errors = [];
  const spawn = () => ({ abilities: ['pray'], data: { faith: 7 } });
  const { prediction } = await scene({ rules: pious, spawn }, Room, {
    rules: pious,
    onError: (error) => errors.push(error),
  });
  prediction.cast('pray');
  await expect.poll(() => prediction.me.value('mana')).toBe(7);
  expect(String(errors[0])).toContain('faith');
});

test('a room that does not predict, or has a second input, says so', async () => {
  const ada = await (await open(spells)).join();
  expect(() => predictCombat(ada.room, { rules })).toThrow('Pass predict: true');
  class Before extends Room {
    inputs = this.defineInput(CastInput);
  }
  await expect(open({ predict: true }, Before)).rejects.toThrow('Pass predict: { input, step }');
});

test('the browser entry bundles without the server’s code', async () => {
  const stdin = { contents: "export * from 'scathe-colyseus/client'", resolveDir: '.' };
  const { metafile } = await build({ stdin, bundle: true, write: false, metafile: true, platform: 'browser' });
  const files = Object.keys(metafile.inputs);
  expect(files.filter((file) => /^dist\/(?!client\/)|@colyseus\/core|redis/.test(file))).toEqual(['dist/protocol.js']);
});
