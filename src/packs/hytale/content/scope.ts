import { plainText, type Rules, type StatDef } from '../../../engine/index.ts';
import { quote } from '../../problems/index.ts';

export type Kind = 'cause' | 'stat' | 'effect';
export type FindId = (kind: Kind, written: string) => string | undefined;

export const LOAD_THE_GAME = "Put your copy of the game's Assets.zip first among the packs.";

/** Translates the ids of one definition, and keeps track of what had to be left out of it. */
export class Scope {
  readonly rules: Rules;
  readonly find: FindId;
  /** Names the definition in a warning. */
  readonly subject: string;
  /** The packs' own, which the rules do not have yet. */
  readonly stats: Record<string, StatDef>;
  readonly #gaps = new Set<string>();

  constructor(rules: Rules, find: FindId, stats: Record<string, StatDef> = {}, subject = '') {
    this.stats = stats;
    this.subject = subject;
    this.rules = rules;
    this.find = find;
  }

  /** All the gaps in words. */
  get caveat(): string | undefined {
    return this.#gaps.size === 0 ? undefined : `${this.subject}: ${[...this.#gaps].join(' ')}`;
  }

  /** For a definition, or for a part of this one. */
  of(name: string): Scope {
    return new Scope(this.rules, this.find, this.stats, [this.subject, plainText(name)].filter(Boolean).join(', '));
  }

  gap(sentence: string): void {
    this.#gaps.add(sentence);
  }

  stat(written: string): StatDef | undefined {
    const id = this.find('stat', written) ?? '';
    return Object.hasOwn(this.stats, id) ? this.stats[id] : this.rules.stats.get(id)?.def;
  }

  /** The id, or nothing and a gap. */
  need(kind: Kind, written: string): string | undefined {
    const id = this.find(kind, written);
    if (id === undefined) this.gap(`The ${kind} ${quote(written)} is not loaded, so that part is left out.`);
    return id;
  }

  needAll(kind: Kind, written: readonly string[]): string[] {
    return written.flatMap((each) => this.need(kind, each) ?? []);
  }

  byStat<In, Out = In>(
    map: ReadonlyMap<string, In> | undefined,
    convert?: (value: In) => Out,
  ): Record<string, Out> | undefined {
    return table(map, (stat) => this.need('stat', stat), convert);
  }

  /** Nothing can hit with a cause that is not loaded, so a defence against one leaves no gap. */
  byCause<In, Out = In>(
    map: ReadonlyMap<string, In> | undefined,
    convert?: (value: In) => Out,
  ): Record<string, Out> | undefined {
    return table(map, (cause) => this.find('cause', cause), convert);
  }

  /** Why damage of these causes cannot be dealt, if it cannot. */
  unknownDamage(damage: ReadonlyMap<string, number> | undefined): string | undefined {
    const cause = [...(damage?.keys() ?? [])].find((each) => this.find('cause', each) === undefined);
    return (
      cause && `its cause ${quote(cause)} is not loaded. Load the pack that defines it, or add it to the rules first.`
    );
  }
}

function table<In, Out>(
  map: ReadonlyMap<string, In> | undefined,
  findId: (written: string) => string | undefined,
  convert: (value: In) => Out = (value) => value as unknown as Out,
): Record<string, Out> | undefined {
  if (!map) return undefined;
  const entries = [...map].map(([written, value]) => [findId(written), value] as const);
  return Object.fromEntries(entries.flatMap(([id, value]) => (id === undefined ? [] : [[id, convert(value)]])));
}

/** Without its undefined fields, so that spreading it over a base keeps the base's. */
export function stated<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

export function notLoaded(parent: string): string {
  return `${quote(parent)}, which is not loaded`;
}
