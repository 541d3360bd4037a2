import { type Client, ClientState, type InputAPI, type Room } from '@colyseus/core';
import { type SchemaType, schema, t } from '@colyseus/schema';
import { type Entity, type Loose, ScatheError, type Vocabulary } from 'scathe';
import { wrap } from '../hooks.ts';
import type { Intents } from '../intents/intents.ts';
import { checkKeys, type Setup } from '../options.ts';
import type { Roster } from '../players/roster.ts';
import type { CastNews } from '../protocol.ts';

/** What a predicting client sends for each tick. `castAt` is the time at which it expects its cast to be made. */
export const CastInput = schema(
  { ability: t.string(), target: t.string(), stopCast: t.boolean(), castAt: t.float64() },
  'ScatheInput',
);
export type CastInput = SchemaType<typeof CastInput>;

/** A room has one type of input, so a game that has inputs of its own adds them here. */
export interface OwnInput<V extends Vocabulary = Vocabulary> {
  /** `CastInput.extend({ ... })`. */
  input: new () => CastInput;
  /** Gets at most one input for each player before each tick, as the client sent it. */
  step(player: Entity<V>, input: Loose): void;
}

/** Inputs that may wait to smooth over jitter. More would only be lag, so those that ask for no cast are passed over. */
const MOST_WAITING = 2;

/** Runs the world one tick at a time, each after one input of every player, just as their clients predict it. */
export class Inputs {
  readonly #setup: Setup;
  readonly #roster: Roster;
  readonly #intents: Intents;
  readonly #own: OwnInput | undefined;
  readonly #api: InputAPI<CastInput>;
  readonly #news = new WeakMap<Client, CastNews[]>();
  #ticksOwed = 0;

  constructor(room: Room, setup: Setup, roster: Roster, intents: Intents, own: OwnInput | undefined) {
    if (own !== undefined) checkKeys(own, 'predict option', ['input', 'step']);
    if (own !== undefined && !(own.input?.prototype instanceof CastInput)) {
      throw new ScatheError('predict.input must be made with CastInput.extend', ['predict', 'input']);
    }
    const refuseSecondInput = (): never => {
      throw new ScatheError('a room that predicts has no defineInput of its own. Pass predict: { input, step }.');
    };
    if ((room as Loose)._inputController !== undefined) refuseSecondInput();
    this.#setup = setup;
    this.#roster = roster;
    this.#intents = intents;
    this.#own = own;
    this.#api = (room as Loose).defineInput(own?.input ?? CastInput, { tickRate: setup.world.rules.settings.tickRate });
    (room as Loose).defineInput = refuseSecondInput;
    // Colyseus 0.18 reads an unreliable input of negative length for ever, so three bytes would hang the process.
    (room as Loose)._inputController.decodeUnreliable = () => {};
    // Clients are told the rate of the room's loop as that of its inputs, which here is the world's.
    const { options } = (room as Loose)._inputController;
    wrap(room, 'setFixedTimestep', (setLoop) => {
      const { tickRate, subSteps } = options;
      setLoop();
      Object.assign(options, { tickRate, subSteps });
    });
    const { world } = setup;
    for (const type of ['castStart', 'castFinish'] as const) {
      world.on(type, (cast) => {
        const { caster, ability, rank, target } = cast;
        const times = 'seconds' in cast && { seconds: cast.seconds };
        const targets = cast.targets.map(({ id }) => id);
        this.#tell(caster, { type, ability, rank, targets, area: target === null, ...times });
      });
    }
    world.on('castRefuse', ({ caster, ability, reason }) =>
      this.#tell(caster, { type: 'castRefuse', ability, reason }),
    );
  }

  /** Whether it has the state and has sent an input. */
  isPredicting(client: Client | null | undefined): client is Client {
    return client?.state === ClientState.JOINED && this.#api.get(client.sessionId).consumedCount > 0;
  }

  /** Time is the server's alone: a client that sends more inputs gets no more ticks. */
  advance(seconds: number): void {
    const { world, guard } = this.#setup;
    const { tickRate } = world.rules.settings;
    for (this.#ticksOwed += seconds * tickRate; this.#ticksOwed >= 1; this.#ticksOwed--) {
      for (const { client, entity } of this.#roster.bySession.values()) {
        if (client !== null) guard(() => this.#takeOne(client, entity));
      }
      guard(() => world.advance(1 / tickRate));
    }
  }

  /** What has become of its casts since it was last asked. */
  takeNews(client: Client): CastNews[] | undefined {
    const news = this.#news.get(client);
    this.#news.delete(client);
    return news;
  }

  #tell(caster: Entity, news: CastNews): void {
    const client = this.#roster.byEntity.get(caster)?.client;
    if (!this.isPredicting(client)) return;
    const untold = this.#news.get(client) ?? [];
    this.#news.set(client, untold);
    untold.push(news);
  }

  #takeOne(client: Client, player: Entity): void {
    const waiting = this.#api.get(client.sessionId);
    let input = waiting.next();
    while (waiting.size > MOST_WAITING && !input?.ability && !input?.stopCast) input = waiting.next();
    if (input === undefined) return;
    if (input.stopCast) this.#intents.ask('stopCast', client, undefined);
    if (input.ability) this.#cast(client, player, input);
    this.#own?.step(player, input);
  }

  #cast(client: Client, player: Entity, { ability, target, castAt }: CastInput): void {
    const { world, staleSeconds } = this.#setup;
    const stale = world.time > castAt + staleSeconds;
    const verdict = stale ? { reason: 'stale' } : this.#intents.ask('cast', client, { ability, target });
    if (verdict === undefined || verdict instanceof Promise) return;
    this.#tell(player, { type: 'castRefuse', ability, reason: verdict.reason });
  }
}
