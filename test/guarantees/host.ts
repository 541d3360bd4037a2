import { createWorld, ScatheError } from 'scathe';
import { throughJson } from '../engine-helpers.ts';
import { IDS } from './arbitraries.ts';

const ACTOR_ROLES = ['attacker', 'direct', 'source'];

/** Plays a game server: it makes a fight's calls, holds on to handles, and writes down every event. */
export class Host {
  /** The latest entity to have had each id, present or not. */
  handles = new Map();
  events = [];

  constructor(rules, fight, { listening = true, explain = false, reflexes = true } = {}) {
    this.rules = rules.withOptions(fight.options);
    this.listening = listening;
    this.reflexes = reflexes ? fight.reflexes.map(([type, call]) => ({ type, call, lastTick: -1 })) : [];
    this.#open({ seed: fight.seed, explain });
    for (const [index, id] of IDS.entries()) this.call(['spawn', id, fight.cast[index]]);
  }

  reload() {
    this.#open({ restore: throughJson(this.world.save()) });
    for (const entity of this.world.entities()) this.handles.set(entity.id, entity);
  }

  /** A call that makes no sense now, such as a second spawn of one id, is skipped. Any error is a failure. */
  call([method, id, ...args], { as = method, marks = undefined } = {}) {
    const { world } = this;
    if (method === 'advance') return world.advance(id);
    const entity = world.get(id);
    if (method === 'spawn' && entity === undefined) this.handles.set(id, world.spawn({ ...args[0], id }));
    if (method === 'spawn' || entity === undefined) return undefined;
    if (method === 'attack') return this.#attack(as, entity, world.get(args[0]), args[1], marks);
    if (method === 'damage' && marks) return world[as](entity, { ...this.#withActors(args[0]), marks });
    try {
      return world[as](entity, ...args.map((arg) => this.#withActors(arg)));
    } catch (error) {
      // An action may turn down arguments that its fields allow, such as a meal of iron.
      if (method !== 'act' || !(error instanceof ScatheError)) throw error;
      return undefined;
    }
  }

  /** What a host can read, found without `save`, so that it shows what a save forgot. */
  view() {
    return Array.from(this.world.entities(), (entity) =>
      throughJson({
        ...Object.fromEntries(VISIBLE.map((field) => [field, entity[field]])),
        stats: Array.from(this.rules.stats.keys(), (stat) => this.world.stat(entity, stat)),
        recap: this.world.recentHits(entity),
        credit: this.world.contributors(entity),
      }),
    );
  }

  #open(options) {
    const world = createWorld({ rules: this.rules, ...options });
    this.world = world;
    for (const reflex of this.reflexes) world.on(reflex.type, (event) => this.#react(reflex, event));
    if (this.listening)
      world.onAny((event, type) => this.events.push({ tick: world.tick, type, event: throughJson(event) }));
  }

  /** At most once a tick, so that it starts no endless chain. */
  #react(reflex, { target }) {
    if (reflex.lastTick === this.world.tick || !IDS.includes(target.id)) return;
    reflex.lastTick = this.world.tick;
    this.call(reflex.call.with(1, target.id));
  }

  #attack(method, attacker, target, choice, marks) {
    const moves = Object.entries(this.world.moves(attacker)).filter(([, move]) => !move.unknown);
    if (target === undefined || moves.length === 0) return undefined;
    return this.world[method](attacker, target, { move: moves[choice % moves.length][0], marks });
  }

  /** Someone who left before the last reload can only be given as a record. */
  #withActors(arg) {
    const named = ACTOR_ROLES.filter((role) => typeof arg?.[role] === 'string');
    if (named.length === 0) return arg;
    const actorOf = (handle) => {
      const { id, kind, name, species, team, tags, died, data } = handle;
      return handle.world === this.world ? handle : { id, kind, name, species, team, tags, died, data };
    };
    return { ...arg, ...Object.fromEntries(named.map((role) => [role, actorOf(this.handles.get(arg[role]))])) };
  }
}

// biome-ignore format: one list
const VISIBLE = [
  'id', 'name', 'team', 'tags', 'alive', 'death', 'state', 'protected', 'equipment', 'inventory', 'effects',
  'secondsSinceHurt', 'secondsSinceCombat',
];
