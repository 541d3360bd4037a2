import { type Client, Room, ServerError } from '@colyseus/core';
import { attachCombat } from 'scathe-colyseus';
import * as v from 'valibot';
import { BOT_NAMES, think } from './bots.ts';
import { dropCoins, pickUpCoins } from './coins.ts';
import { Fighter } from './fighter.ts';
import { nameProblem } from './names.ts';
import { ABILITIES, aim, rules } from './rules.ts';
import { ArenaState } from './state.ts';

/** Input counts for this long after the beat that its sender last saw. A network that comes back delivers older. */
const FRESH_SECONDS = 1;

const axis = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));
const angle = v.pipe(v.number(), v.minValue(-4), v.maxValue(4));
const controls = v.strictObject({ x: axis, z: axis, angle, blocking: v.boolean(), seen: v.optional(v.number()) });

type JoinOptions = { name?: unknown; guest?: unknown };
const nameIn = (options?: JoinOptions): string => (typeof options?.name === 'string' ? options.name.trim() : '');

export class Arena extends Room<{ state: ArenaState }> {
  override maxClients = 12;
  override state = new ArenaState();
  readonly fighters = new Map<string, Fighter>();
  readonly combat = attachCombat(this, {
    rules,
    spawn: () => ({
      abilities: ABILITIES,
      equipment: { mainhand: 'sabre' },
      inventory: [{ item: 'coin', count: 3 }],
      protected: true,
    }),
    // A strike here is an ability, so that the page can predict it.
    attack: false,
    cast: { aim },
    predict: true,
    respawnSeconds: 2,
  });

  override onCreate({ bots }: { bots: number }): void {
    const { combat, fighters, state } = this;
    const { world } = combat;
    world.on('spawn', ({ target }) => {
      const fighter = new Fighter(target);
      fighters.set(target.id, fighter);
      state.poses.set(target.id, fighter.pose);
    });
    world.on('despawn', ({ target }) => {
      fighters.delete(target.id);
      state.poses.delete(target.id);
    });
    world.on('respawn', ({ target }) => fighters.get(target.id)?.placeAtEdge());
    world.on('death', ({ target }) => {
      if (target.kind === 'bot') this.clock.setTimeout(() => world.respawn(target), 4000);
    });
    world.on('castFinish', ({ caster, ability }) => {
      const pose = fighters.get(caster.id)?.pose;
      if (pose && (ability === 'strike' || ability === 'bash')) pose.swings = (pose.swings + 1) % 256;
    });
    combat.onDrops((death) => dropCoins(state, combat, death));

    combat.intent('steer', {
      input: controls,
      every: 0.04,
      burst: 20,
      run: ({ id }, { seen = world.time, ...asked }) =>
        fighters.get(id)?.steer(asked, Math.min(seen, world.time) + FRESH_SECONDS),
    });

    for (const name of BOT_NAMES.slice(0, bots))
      world.spawn({ kind: 'bot', name, abilities: ABILITIES, equipment: { mainhand: 'torch' } });
    this.setTimestep((ms) => this.step(Math.min(ms / 1000, 0.2)), 50);
  }

  override onAuth(_: Client, options?: JoinOptions): boolean {
    const others = [...this.fighters.values()].filter(({ guest }) => !guest || guest !== options?.guest);
    const problem = nameProblem(
      nameIn(options),
      others.map(({ entity }) => entity.name ?? ''),
    );
    if (problem !== undefined) throw new ServerError(422, problem);
    return true;
  }

  /** One who comes back may have picked a new name. */
  override onJoin(client: Client, options: JoinOptions): void {
    const fighter = this.fighters.get(this.combat.playerOf(client)?.id ?? '');
    if (fighter === undefined) return;
    fighter.guest = options.guest;
    this.combat.world.update(fighter.entity, { name: nameIn(options) });
  }

  step(seconds: number): void {
    const living = [...this.fighters.values()].filter(({ entity }) => entity.alive);
    for (const fighter of living) {
      if (!fighter.entity.alive) continue;
      if (fighter.entity.kind === 'bot') think(fighter, living, seconds);
      else pickUpCoins(this.state, fighter);
      fighter.walk(seconds, living);
    }
    for (const fighter of this.fighters.values()) fighter.show();
    this.state.beat = this.combat.world.time;
  }
}
