// Hits that no item and no mob reaches. A plugin's code or the game's own items run them.

import type { AbilityDef, CombatAction, Move } from '../../../engine/index.ts';
import { groupBy } from '../../group-by.ts';
import type { Interaction, Link } from '../assets/interactions.ts';
import type { Model } from '../assets/model.ts';
import { isHit, movesAt } from './moves.ts';
import { freeId } from './pace.ts';
import { type Scope, stated } from './scope.ts';

interface LooseParts {
  /** By the id of the file that each stands in, with a number from the second on. */
  readonly hits: Record<string, Interaction>;
  /** The ids of the files that nothing reaches, and that hold no hit. */
  readonly others: string[];
}

const FILE_KINDS = ['interaction', 'root interaction', 'projectile config'] as const;

export function loosePartsOf({ items, roles, stats, interactions, projectiles, catalog }: Model): LooseParts {
  const files = groupBy(
    interactions.filter(({ inline }) => !inline),
    ({ id }) => id.toLowerCase(),
  );
  const reached = new Set<Link>([
    ...items.flatMap(({ buttons, variables }) => [...buttons.values(), ...variables.values()].flat()),
    ...roles.flatMap(({ attacks }) => attacks.flatMap(({ links, variables }) => [links, ...variables.values()].flat())),
    ...stats.flatMap(({ atBound }) => Object.values(atBound).flat()),
  ]);
  for (const link of reached) {
    if (typeof link === 'string') continue;
    for (const { to } of link.links) reached.add(to);
    for (const parent of files.get(link.fields.Parent?.toLowerCase() ?? '') ?? []) reached.add(parent);
  }
  const loose = interactions.filter(
    (link) =>
      !link.origin.isGame &&
      !reached.has(link) &&
      FILE_KINDS.some((kind) => catalog.get(kind, link.id)?.origin === link.origin),
  );
  const used = new Set([
    ...interactions.flatMap(({ projectile }) => (typeof projectile === 'object' ? projectile.id.toLowerCase() : [])),
    ...projectiles.flatMap(({ fields }) => fields.Parent?.toLowerCase() ?? []),
  ]);
  const launches = projectiles
    .filter(({ origin, id }) => !origin.isGame && !used.has(id.toLowerCase()))
    .map((projectile): Interaction => ({ ...projectile, fields: {}, inline: false, links: [], projectile }));
  const hits: LooseParts['hits'] = Object.create(null);
  const all = [...loose, ...launches];
  for (const link of all) if (isHit(link)) hits[freeId(hits, link.id)] = link;
  return { hits, others: all.flatMap(({ id, inline }) => (inline || id in hits ? [] : id)) };
}

/** Each is an ability that nobody has, for a scenario to grant and for `diff` to show. */
export function looseAbilities(model: Model, scope: Scope): Record<string, AbilityDef> {
  const entries = Object.entries(loosePartsOf(model).hits).flatMap(([id, link]) => {
    const moves = movesAt({ link, name: id, inVariable: false }, undefined, scope);
    if (scope.rules.abilities.has(id) || moves.some(({ unknown }) => unknown)) return [];
    return [
      [id, stated({ do: moves.flatMap(actionsOf), caveat: moves.find(({ caveat }) => caveat)?.caveat })] as const,
    ];
  });
  return Object.fromEntries(entries);
}

function actionsOf({ damage, spread, effects = [], data, do: rest = [] }: Move): CombatAction[] {
  const applied: string[] = [...effects, ...(data?.next ?? [])];
  return [stated({ damage, spread }), ...applied.map((effect) => ({ effect })), ...rest];
}
