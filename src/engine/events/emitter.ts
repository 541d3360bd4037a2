import { holds, NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import { unknown } from '../errors.ts';
import type { Loose } from '../vocabulary.ts';
import type { Reaction } from './events.ts';

export type Listener = (event: Loose, type: Loose) => void;

/** Everyone who hears one type of event. The lists are replaced, never changed, so they may be walked at any time. */
export interface Channel {
  readonly type: string;
  readonly reactions: readonly Reaction[];
  listeners: readonly Listener[];
  heard: boolean;
}

export class Emitter {
  readonly #core: Core;
  readonly #channels = new Map<string, Channel>();
  /** The types that anyone hears: a short list, searched on every hit. */
  #heard: readonly string[];
  readonly hit: Channel;

  constructor(core: Core) {
    this.#core = core;
    this.#heard = core.book.reactedTo;
    this.hit = this.channel('hit');
  }

  channel(type: string): Channel {
    let channel = this.#channels.get(type);
    if (channel === undefined) {
      const reactions = this.#core.book.reactions.get(type);
      if (reactions === undefined) throw unknown('event', type, this.#core.book.reactions.keys());
      channel = { type, reactions, listeners: NONE, heard: reactions.length > 0 };
      this.#channels.set(type, channel);
    }
    return channel;
  }

  on(types: Iterable<string>, listener: Listener): () => void {
    const channels = [...types].map((type) => this.channel(type));
    let listening = true;
    for (const channel of channels) this.#setListeners(channel, [...channel.listeners, listener]);
    return () => {
      if (!listening) return;
      listening = false;
      for (const channel of channels) {
        this.#setListeners(channel, channel.listeners.toSpliced(channel.listeners.indexOf(listener), 1));
      }
    };
  }

  wants(type: string): boolean {
    return holds(this.#heard, type);
  }

  post(type: string, event: unknown): void {
    if (this.wants(type)) this.#queue(this.channel(type), event);
  }

  #queue(channel: Channel, event: unknown): void {
    this.#core.calls.later(() => this.deliver(channel, event));
  }

  #setListeners(channel: Channel, listeners: readonly Listener[]): void {
    channel.listeners = listeners;
    channel.heard = listeners.length + channel.reactions.length > 0;
    const others = this.#heard.filter((type) => type !== channel.type);
    this.#heard = channel.heard ? [...others, channel.type] : others;
  }

  deliver({ type, reactions, listeners }: Channel, event: unknown): void {
    const { calls, world } = this.#core;
    for (let index = 0; index < reactions.length; index++) {
      try {
        reactions[index]!.run(event, world);
      } catch (error) {
        calls.fail(error);
      }
    }
    calls.listening = true;
    for (let index = 0; index < listeners.length; index++) {
      try {
        listeners[index]!(event, type);
      } catch (error) {
        calls.fail(error);
      }
    }
    calls.listening = false;
  }
}
