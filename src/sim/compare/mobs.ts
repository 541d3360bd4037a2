import { type Entity, openWorld, type Rules, ScatheError, type Species } from '../../engine/index.ts';
import { addedTo, displayName, type FindOptions, toldApart } from './catalog.ts';
import { caveatsOn } from './procs.ts';
import { swingOf } from './swings.ts';

export interface Mob {
  readonly name: string;
  readonly species: string;
  /** What it spawns with. Null where that is unknown. */
  readonly health: number | null;
  readonly attacks: boolean;
  /** It has abilities and no attack of its own, as a class has. How it fights depends on its gear and its level. */
  readonly isUnarmed: boolean;
  /** Something of it, or of what it comes with, is not played. */
  readonly hasCaveat: boolean;
  readonly caveat?: string;
}

/** By its moves, or by the rules' word. */
export function hasAttack(rules: Rules, { id, def }: Species, sample: Entity | null = sampleOf(rules, id)): boolean {
  return Object.keys(def.moves ?? {}).length > 0 || (sample !== null && swingOf(sample) !== null);
}

/** It has a caveat in place of any stats, as a mod's mob has, so what it spawns with is only the rules' default. */
const isUnstated = ({ def }: Species): boolean => def.stats === undefined && def.caveat !== undefined;

/** One of the game's that a pack has only put in a tag is no mob of that pack's. */
function isOnlyRetagged({ id, def }: Species, base: Rules): boolean {
  const figures = (each: object | undefined): string => JSON.stringify({ ...each, tags: undefined });
  return base.species.has(id) && figures(def) === figures(base.species.get(id)?.def);
}

/** The species that the packs brought, or without `base` all of them. */
export function findMobs(rules: Rules, { base, locale }: FindOptions): Mob[] {
  const all = [...rules.species.values()];
  const own = base === undefined ? all : addedTo(base.species, all).filter((each) => !isOnlyRetagged(each, base));
  return toldApart(
    own.map((species) => {
      const sample = sampleOf(rules, species.id);
      const gear = Object.values(sample?.equipment ?? {}).flatMap((stack) => (stack ? caveatsOn(rules, stack) : []));
      const attacks = hasAttack(rules, species, sample);
      const mob = {
        name: displayName(rules, species, locale),
        species: species.id,
        health: isUnstated(species) ? null : (sample?.health ?? null),
        attacks,
        isUnarmed: !attacks && Boolean(sample?.abilities.length),
        hasCaveat: species.def.caveat !== undefined || gear.length > 0,
        caveat: species.def.caveat,
      };
      return [species.id, mob];
    }),
  );
}

/** Rules refuse to spawn a species whose health they do not know. */
function sampleOf(rules: Rules, species: string): Entity | null {
  try {
    return openWorld({ rules, seed: 0 }).spawn({ species });
  } catch (error) {
    if (error instanceof ScatheError) return null;
    throw error;
  }
}
