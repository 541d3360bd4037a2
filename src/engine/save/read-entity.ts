import { copyJson, NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import type { PastHit } from '../damage/history.ts';
import type { Death } from '../death/death.ts';
import { HeldEffect } from '../effects/held-effect.ts';
import { arrangeEffects } from '../effects/remove.ts';
import { type Actor, ActorRecord } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { seat } from '../entities/spawn.ts';
import { ScatheError, show } from '../errors.ts';
import { readField } from '../fields.ts';
import { limits } from '../limits.ts';
import { readModifier } from '../stats/modifier.ts';
import type { LoadedStat } from '../stats/stat.ts';
import { MIN } from '../stats/store.ts';
import { NEVER } from '../time/ticks.ts';
import { damaged, type SavedActor, type SavedDeath, type SavedEntity } from './format.ts';
import type { MissingContent } from './missing.ts';
import { type Report, readCarried, readStack } from './read-items.ts';

/** Fills entities from a save, moving their times to the world's clock and listing what the rules no longer have. */
export class EntityReader {
  readonly missing: MissingContent[] = [];
  readonly #core: Core;
  readonly #clock: { readonly tick: number; readonly tickRate: number };
  readonly #bySavedId: ReadonlyMap<string, Body>;

  constructor(core: Core, clock: { tick: number; tickRate: number }, bySavedId: ReadonlyMap<string, Body>) {
    this.#core = core;
    this.#clock = clock;
    this.#bySavedId = bySavedId;
  }

  /** Sets no timers and changes nothing that the world knows of, so a failure leaves no trace. `serialOf` orders its effects. */
  fill(body: Body, saved: SavedEntity, slot: number, serialOf: (saved: number, index: number) => number): void {
    const { book } = this.#core;
    const report: Report = (kind, id, what) => this.missing.push({ entity: body.id, kind, id, saved: what });
    const statOf = (id: string, what: unknown): LoadedStat[] => {
      const stat = book.stats.byId.get(id);
      if (stat === undefined) report('stat', id, what);
      return stat === undefined ? [] : [stat];
    };
    Object.assign(body, readCarried(book, saved, report));
    this.#readState(body, saved, report);
    arrangeEffects(body, this.#readEffects(body, saved, serialOf, report));
    body.modifiers = saved.modifiers.flatMap((keyed) =>
      statOf(keyed.stat, keyed).map(() => ({
        ...keyed,
        modifier: Object.freeze(readModifier(keyed.modifier, ['modifiers'])),
      })),
    );
    const bases = saved.bases.flatMap(([id, { min, max }]) =>
      statOf(id, { min, max }).map((stat) => [stat, { min: min ?? undefined, max: max ?? undefined }] as const),
    );
    body.bases = bases.length === 0 ? null : new Map(bases);
    body.hurtAt = saved.hurtAt === null ? NEVER : this.#pastTick(saved.hurtAt);
    body.combatAt = saved.combatAt === null ? NEVER : this.#pastTick(saved.combatAt);
    body.protectedUntil = this.#wholeTick(saved.protectedUntil);
    body.memories = saved.hits.map(({ tick, until, ...hit }) => {
      const what = this.#readHit(hit, report);
      return {
        tick: this.#pastTick(tick),
        until: this.#wholeTick(until),
        dealt: hit.dealt,
        attacker: what.attacker,
        what,
      };
    });
    body.alive = saved.death === null;
    body.died = !body.alive;
    body.death = saved.death && this.#readDeath(body, saved.death, report);
    seat(
      this.#core,
      body,
      slot,
      new Map(saved.stats.flatMap(([id, value]) => statOf(id, value).map((stat) => [stat, value] as const))),
    );
    if (body.alive && body.health <= body.cell(book.health, MIN))
      throw damaged(`${show(saved.id)} is alive with health at or below its minimum`);
  }

  #tick(saved: number): number {
    const { tick, book } = this.#core;
    const { tick: then, tickRate } = this.#clock;
    return tick === then && tickRate === book.tickRate ? saved : tick + ((saved - then) * book.tickRate) / tickRate;
  }

  #wholeTick(saved: number): number {
    return Math.ceil(this.#tick(saved)) + 0;
  }

  #pastTick(saved: number): number {
    if (saved > this.#clock.tick) throw damaged('it holds a hit that is later than its clock');
    return this.#wholeTick(saved);
  }

  #actor(saved: SavedActor): Actor {
    const actor = typeof saved === 'string' ? this.#bySavedId.get(saved) : new ActorRecord(saved, 'actor', saved.kind);
    if (actor === undefined) throw damaged(`it refers to an entity ${show(saved)} that it does not hold`);
    return actor;
  }

  #maybeActor(saved: SavedActor | null): Actor | null {
    return saved === null ? null : this.#actor(saved);
  }

  #cause(id: string, report: Report): string {
    const { causes, causeless } = this.#core.book;
    if (causes.byId.has(id)) return id;
    report('cause', id, id);
    return causeless.id;
  }

  #readState(body: Body, saved: SavedEntity, report: Report): void {
    const { state, lookUp } = this.#core.book;
    for (const [name, value] of saved.state) {
      try {
        if (!Object.hasOwn(state, name)) throw new ScatheError(name);
        const read = readField(state[name]!, value, [name], lookUp);
        body.ownState()[name] = state[name]!.type === 'tick' && read !== null ? this.#wholeTick(read as number) : read;
      } catch (error) {
        if (!(error instanceof ScatheError)) throw error;
        report('state', name, value);
      }
    }
  }

  #readEffects(
    body: Body,
    saved: SavedEntity,
    serialOf: (saved: number, index: number) => number,
    report: Report,
  ): readonly HeldEffect[] {
    const { tick, book } = this.#core;
    if (saved.effects.length > limits.effects) throw damaged(`${show(saved.id)} has too many effects`);
    if (saved.effects.length === 0) return NONE;
    return saved.effects.flatMap((each, index) => {
      const type = book.effects.byId.get(each.id);
      if (type === undefined || type.def.unknown !== undefined) {
        report('effect', each.id, each);
        return [];
      }
      const endsAt = each.endsAt === null ? Infinity : this.#wholeTick(each.endsAt);
      const effect = new HeldEffect(
        type,
        body,
        serialOf(each.serial, index),
        each.level,
        this.#maybeActor(each.source),
        endsAt,
      );
      effect.yields = each.yields;
      // The rules may have given it a pulse, quickened it or taken it away.
      if (each.nextPulse === null || effect.period === Infinity) effect.restartPulse(tick);
      else effect.nextPulse = Math.max(tick, Math.min(this.#tick(each.nextPulse), tick + effect.period + 1));
      return effect;
    });
  }

  #readHit(hit: Omit<SavedDeath['recap'][number], 'secondsAgo'>, report: Report): Omit<PastHit, 'secondsAgo'> {
    return {
      ...hit,
      cause: this.#cause(hit.cause, report),
      attacker: this.#maybeActor(hit.attacker),
      direct: this.#maybeActor(hit.direct),
    };
  }

  #readDeath(body: Body, saved: SavedDeath, report: Report): Death {
    const { book } = this.#core;
    return {
      ...saved,
      target: body,
      cause: this.#cause(saved.cause, report),
      attacker: this.#maybeActor(saved.attacker),
      direct: this.#maybeActor(saved.direct),
      killer: this.#maybeActor(saved.killer),
      weapon: (saved.weapon && readStack(book, saved.weapon, report)[0]) ?? null,
      assists: saved.assists.map((actor) => this.#actor(actor)),
      shares: saved.shares.map((share) => ({ ...share, actor: this.#actor(share.actor) })),
      recap: saved.recap.map((hit) => ({ ...this.#readHit(hit, report), secondsAgo: hit.secondsAgo })),
      drops: saved.drops.flatMap((stack) => readStack(book, stack, report)),
      loot: saved.loot.flatMap((stack) => readStack(book, stack, report)),
      data: copyJson(saved.data, ['data']) as Death['data'],
    };
  }
}
