import { Client, CloseCode, ErrorCode, type Room } from '@colyseus/sdk';
import { LeaveCode } from 'scathe-colyseus/client';
import type { ArenaState } from '../state.ts';
import { profile } from './profile.ts';

export type ArenaRoom = Room<unknown, ArenaState>;
export type Ending = 'lost' | 'moved' | 'left';

const QUIET_MS = 700;
const GIVE_UP_MS = 3000;
/** A join may have to wait for the fighter's body to leave another room. */
const JOIN_MS = 35_000;
/** Colyseus closes WITH_ERROR when another tab has used this one's token. */
const MOVED: number[] = [LeaveCode.replaced, CloseCode.WITH_ERROR];
const NO_SEAT: unknown[] = [ErrorCode.MATCHMAKE_INVALID_ROOM_ID, ErrorCode.MATCHMAKE_EXPIRED];

/** The SDK has no deadlines of its own. */
class ImpatientClient extends Client {
  readonly #leaving: AbortSignal;

  constructor(leaving: AbortSignal) {
    const signal = (): AbortSignal => AbortSignal.any([leaving, AbortSignal.timeout(GIVE_UP_MS)]);
    super(location.origin, { fetchFn: (url, options) => fetch(url, { ...options, signal: signal() }) });
    this.#leaving = leaving;
  }

  /** The socket is closed, or a seat that it took late would replace that of the next try. */
  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom<State>(name);
    const began = performance.now();
    const timer = setInterval(() => {
      const waited = performance.now() - began;
      if (room.reconnectionToken) return clearInterval(timer);
      if (!this.#leaving.aborted && waited < (room.connection.isOpen ? JOIN_MS : GIVE_UP_MS)) return;
      clearInterval(timer);
      room.onError.invoke(CloseCode.ABNORMAL_CLOSURE, 'the server did not answer');
      room.connection.close();
    }, 50);
    return room;
  }
}

/** The same seat if it is still kept, which even a full room allows; or else the same room; or else any. */
export async function connect(name: string, leaving: AbortSignal): Promise<ArenaRoom> {
  const client = new ImpatientClient(leaving);
  const options = { name, locale: navigator.language, guest: profile.get('guest') };
  const token = profile.get('token');
  const sameSeat = (): Promise<ArenaRoom> => client.reconnect(token);
  const sameRoom = (): Promise<ArenaRoom> => client.joinById(token.split(':')[0] ?? '', options);
  for (const attempt of token === '' ? [] : name === profile.get('name') ? [sameSeat, sameRoom] : [sameRoom]) {
    try {
      return await attempt();
    } catch (error) {
      if (!NO_SEAT.includes((error as { code?: number }).code)) throw error;
    }
  }
  return client.joinOrCreate('arena', options);
}

/** Resolves when the connection is over. Until then it says, many times a second, whether the server is being heard. */
export async function watch(room: ArenaRoom, leaving: AbortSignal, tell: (heard: boolean) => void): Promise<Ending> {
  // The SDK's own reconnection waits for the socket to close, which can take a minute, and replays old input.
  room.reconnection.enabled = false;
  const { promise, resolve } = Promise.withResolvers<Ending>();
  let heardAt = performance.now();
  room.onStateChange(() => {
    heardAt = performance.now();
  });
  room.onLeave((code) => resolve(MOVED.includes(code) ? 'moved' : 'lost'));
  const timer = setInterval(() => {
    const quiet = performance.now() - heardAt;
    tell(quiet < QUIET_MS);
    if (leaving.aborted) resolve('left');
    else if (quiet > GIVE_UP_MS) resolve('lost');
  }, 50);

  const ending = await promise;
  clearInterval(timer);
  room.removeAllListeners();
  room.onMessage('*', () => {});
  if (room.connection.isOpen) room.leave(ending === 'left');
  return ending;
}
