import { NONE } from '../checks.ts';
import type { Core } from '../core.ts';
import type { LoadedCause } from '../damage/cause.ts';
import { type Contribution, contributors } from '../damage/credit.ts';
import { memoriesOf, type PastHit, recapOf } from '../damage/history.ts';
import type { Source } from '../damage/source.ts';
import type { Actor } from '../entities/actor.ts';
import type { Body } from '../entities/body.ts';
import { actorOf } from '../entities/look-up.ts';
import type { ItemSpec, ItemStack } from '../equipment/item.ts';
import { createStack, type Stack } from '../equipment/stack.ts';
import { ScatheError } from '../errors.ts';
import type { Vector } from '../geometry.ts';
import { checkMessage } from '../messages/catalog.ts';
import { chooseDeathMessage } from '../messages/choose.ts';
import type { Message } from '../messages/message.ts';
import { MIN } from '../stats/store.ts';
import { storeValue } from '../stats/values.ts';
import { Changed } from '../sync/changes.ts';
import type { Loose } from '../vocabulary.ts';
import type { Death, DeathStep, Dying } from './death.ts';
import { carriedBy, ItemLoss } from './item-loss.ts';

class LiveDeath implements Dying {
  #loss: ItemLoss | null = null;
  #settled = false;
  readonly target: Body;
  readonly cause: string;
  readonly attacker: Actor | null;
  readonly direct: Actor | null;
  readonly weapon: ItemStack | null;
  readonly environment: string | null;
  readonly command: string | null;
  readonly effect: string | null;
  readonly position: Vector | null;
  killer: Actor | null = null;
  assists: readonly Actor[] = NONE;
  readonly shares: readonly Contribution[];
  readonly recap: readonly PastHit[];
  message: Message = { key: '', args: {} };
  drops: readonly ItemStack[] = NONE;
  loot: readonly ItemStack[] = NONE;
  worn: Death['worn'] = NONE;
  keepItems = false;
  showScreen = true;
  readonly data: Record<string, Loose> = {};

  constructor(core: Core, target: Body, source: Source, cause: string) {
    this.target = target;
    this.cause = cause;
    this.attacker = source.attacker;
    this.direct = source.direct;
    this.weapon = (source.weapon as Stack | null)?.copy() ?? null;
    this.environment = source.environment;
    this.command = source.command;
    this.effect = source.effect;
    this.position = target.state.position;
    const memories = memoriesOf(core, target);
    this.shares = contributors(target, memories);
    this.recap = recapOf(core, memories);
  }

  get carried(): readonly ItemStack[] {
    return carriedBy(this.target);
  }

  drop(stack: ItemStack, count: number = stack.count): void {
    this.#itemLoss().drop(stack, count);
  }

  wear(stack: ItemStack, amount: number): void {
    this.#itemLoss().wear(stack, amount);
  }

  addLoot(item: ItemSpec): void {
    this.loot = [...this.loot, createStack(this.target.core.book, item, ['loot'])];
  }

  /** Lets later steps see what is about to be dropped. */
  showPlannedDrops(): void {
    if (this.#loss !== null) this.drops = this.keepItems ? NONE : this.#loss.planned;
  }

  settleItems(core: Core): void {
    if (this.#loss !== null && !this.keepItems) Object.assign(this, this.#loss.settle(core));
    this.#loss = null;
    this.#settled = true;
  }

  #itemLoss(): ItemLoss {
    if (this.#settled) throw new ScatheError('items are dropped and worn in a death step\'s "run"');
    this.#loss ??= new ItemLoss(this.target);
    return this.#loss;
  }
}

/** The one way to die. The entity must be alive. */
export function die(core: Core, body: Body, source: Source, cause: LoadedCause = core.book.causeless): Death {
  const { book, calls, world } = core;
  const death = new LiveDeath(core, body, source, cause.id);
  body.alive = false;
  body.death = death;
  body.died = true;
  core.touch(body, Changed.life);
  storeValue(core, body, book.health, body.cell(book.health, MIN));

  calls.apply(() => {
    const killer = findKiller(core, death);
    death.killer = killer?.id === body.id ? null : killer;
  });
  death.assists = death.shares.map(({ actor }) => actor).filter((actor) => actor.id !== death.killer?.id);
  death.message = chooseDeathMessage(core, death);

  const steps = book.deathSteps.filter((step) => step.tag === undefined || body.hasTag(step.tag));
  calls.later(() => announce(core, death, steps));
  for (const step of steps) {
    if (step.run === undefined) continue;
    const { message } = death;
    calls.apply(() => step.run?.(death, world));
    const proposed = death.message;
    death.message = message;
    // A malformed one would reach every listener and the next save.
    calls.apply(() => {
      death.message = checkMessage(proposed);
    });
    death.showPlannedDrops();
  }
  death.settleItems(core);
  return death;
}

function findKiller(core: Core, death: Death): Actor | null {
  const { killer } = core.book.settings;
  if (typeof killer === 'function') return actorOf(core, killer(death, core.world), 'killer');
  if (death.attacker !== null && death.attacker.id !== death.target.id) return death.attacker;
  return killer === 'latest' ? (death.shares[0]?.actor ?? null) : null;
}

function announce(core: Core, death: Death, steps: readonly DeathStep[]): void {
  for (const step of steps) {
    try {
      step.react?.(death, core.world);
    } catch (error) {
      core.calls.fail(error);
    }
  }
  core.events.deliver(core.events.channel('death'), death);
}
