import { packLimits } from '../../limits.ts';
import { type Interaction, type Link, unknownType } from '../assets/interactions.ts';

export type Variables = ReadonlyMap<string, Link[]>;

/** How often an interaction runs in one use of an attack. */
export interface Count {
  /** By the `Repeat`s around it: the fewest, if there are several ways to it. */
  readonly times: number;
  /** It is under a `Repeat` that never ends. */
  readonly endless: boolean;
  /** All the hits that one use can land, this one's included. */
  readonly hits: number;
}

export const NEVER_RUN: Count = { times: 1, endless: false, hits: 0 };

/** What one button or attack does, with its variables filled in. */
export interface Use {
  readonly hits: ReadonlyMap<Link, Count>;
  /** The first thing on the way that we cannot see into. */
  readonly unloaded?: string;
  readonly pluginType?: string;
}

/** What these lead to happens in the same use. Every other field is an alternative: a failure, a miss, a held key. */
const SAME_USE = [
  'Interactions',
  'Next',
  'ForkInteractions',
  'RootInteraction',
  'DefaultValue',
  'HitEntity',
  'ProjectileHit',
];

/** What an interaction leads to. A `Replace` leads to its variable, where that is set. */
export function linksOf({ links, fields: { Var } }: Interaction, variables: Variables): Interaction['links'] {
  const set = Var === undefined ? undefined : variables.get(Var);
  if (!set) return links;
  return [
    ...set.map((to) => ({ field: 'DefaultValue', to })),
    ...links.filter(({ field }) => field !== 'DefaultValue'),
  ];
}

export function useOf(starts: readonly Link[], variables: Variables, isHit: (link: Link) => boolean): Use {
  const met: { link: Link; times: number; endless: boolean; branch: { hits: number } }[] = [];
  const open = new Set<Link>();
  let unloaded: string | undefined;
  let pluginType: string | undefined;
  let steps = 0;
  function walk(link: Link, times: number, endless: boolean, branch: { hits: number }): void {
    // Chains may loop, and a few files can branch into more ways than could ever be walked.
    if (open.has(link) || open.size > packLimits.jsonDepth || ++steps > packLimits.steps) return;
    if (isHit(link)) {
      met.push({ link, times, endless, branch });
      branch.hits += times;
    }
    unloaded ??= typeof link === 'string' ? link : link.missingParent;
    if (typeof link === 'string') return;
    const { Repeat = 1 } = link.fields;
    pluginType ??= unknownType(link);
    const links = linksOf(link, variables);
    const chooses = links.filter(({ field }) => field === 'Next').length > 1;
    open.add(link);
    for (const { field, to } of links) {
      const repeats = field === 'ForkInteractions' && typeof Repeat === 'number' ? Math.floor(Repeat) : 1;
      const same = SAME_USE.includes(field) && !(chooses && field === 'Next');
      walk(to, times * Math.max(1, repeats), endless || repeats < 0, same ? branch : { hits: 0 });
    }
    open.delete(link);
  }
  const first = { hits: 0 };
  for (const link of starts) walk(link, 1, false, first);
  const hits = new Map<Link, Count>();
  for (const { link, times, endless, branch } of met)
    hits.set(link, either(hits.get(link), { times, endless, hits: branch.hits }));
  return { hits, unloaded, pluginType };
}

/** For an interaction that there are two ways to. */
export function either(one: Count | undefined, other: Count): Count {
  if (!one) return other;
  return {
    times: Math.min(one.times, other.times),
    endless: one.endless && other.endless,
    hits: Math.max(one.hits, other.hits),
  };
}
